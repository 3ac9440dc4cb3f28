package play

import "github.com/laststone/laststone/wasm/internal/think"

type Opponent = think.Opponent

const Perfect, Slipping, Random, Person = think.Perfect, think.Slipping, think.Random, think.Person

var Opponents = []Opponent{Perfect, Slipping, Random, Person}
