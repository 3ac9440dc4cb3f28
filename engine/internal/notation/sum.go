package notation

import "fmt"

// checkSum refuses a sum in which a name or an option could be meant for more than its own part.
// A printed sum names every part, and so always passes.
func checkSum(parts []Statement) error {
	var nims []Statement
	var named Statement
	someUnnamed := false
	for _, part := range parts {
		if part.Game == "" || part.Game == "nim" {
			nims = append(nims, part)
		}
		switch {
		case part.Game == "" && couldBe(named.Game, part):
			return unnamed(named.Game, part)
		case part.Game == "":
			someUnnamed = true
		case part.namedLate && someUnnamed && couldBe(part.Game, nims[0]): // 5 + 4 kayles
			return unnamed(part.Game, nims[0])
		default:
			named = part
		}
	}
	for _, option := range []string{"rows", "cap"} {
		var given, lacking bool
		for _, part := range nims {
			_, has := part.Options[option]
			given, lacking = given || has, lacking || !has && len(part.Numbers) > 0
		}
		if someUnnamed && given && lacking {
			return fmt.Errorf(`%s could be for one part of the sum or for all: repeat it in each, or name every game, as in "nim 4 + nim 4 5 %s=2"`, quote(option), option)
		}
	}
	return nil
}

// couldBe reports whether a part with no name could be meant as a game other than Nim.
func couldBe(game string, part Statement) bool {
	switch game {
	case "", "nim":
		return false
	case "wythoff":
		return len(part.Numbers) == 2
	case "hackenbush":
		edges, _ := part.Edges()
		return edges != nil
	case "chomp":
		return part.Numbers != nil || part.Size != nil
	case "tactix":
		return part.Size != nil
	}
	return part.Numbers != nil
}

func unnamed(game string, part Statement) error {
	if part.Size != nil {
		return fmt.Errorf(`each part of a sum needs its game's name: write "%s %dx%d"`, game, part.Size[0], part.Size[1])
	}
	return fmt.Errorf("%s could be %s or nim: put its game's name before each part of the sum", quote(Print("", part.Numbers)[1:]), game)
}
