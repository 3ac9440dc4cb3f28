// Command workout uses each part of the runtime that depends on the shape of
// compiled code or on its tables, and prints what happened. With an argument, it dies in that way.
package main

import (
	"errors"
	"fmt"
	"hash/fnv"
	"iter"
	"maps"
	"math"
	"math/big"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall/js"
	"time"
)

func main() {
	if len(os.Args) > 1 {
		deaths[os.Args[1]]()
		return
	}
	for _, exercise := range []func(){goroutines, recovering, stacks, garbage, branches, numbers, reflection, callers, callbacks} {
		exercise()
	}
}

var deaths = map[string]func(){
	"panic": func() {
		defer fmt.Println("deferred")
		panic(fmt.Errorf("last words %d", 7))
	},
	"nil": func() {
		go func() { fmt.Println((*tree)(nil).left) }()
		time.Sleep(time.Minute)
	},
	"fatal": func() { new(sync.Mutex).Unlock() },
}

func goroutines() {
	numbers, total := make(chan int), 0
	var senders sync.WaitGroup
	for i := range 20 {
		senders.Go(func() {
			time.Sleep(time.Duration(i%3) * time.Millisecond)
			runtime.Gosched()
			numbers <- i * i
		})
	}
	go func() { senders.Wait(); close(numbers) }()
	for n := range numbers {
		total += n
	}
	select {
	case <-make(chan int):
	case <-time.After(time.Millisecond):
		fmt.Println("timed out", total)
	}

	left := make(chan string)
	go func() {
		defer func() { left <- "left early" }()
		runtime.Goexit()
	}()
	next, stop := iter.Pull(strings.SplitSeq("a b c", " "))
	defer stop()
	first, _ := next()
	second, _ := next()
	fmt.Println(<-left, first, second)
}

type tree struct {
	left, right *tree
	weight      int
}

func grow(depth int) *tree {
	if depth == 0 {
		return nil
	}
	return &tree{grow(depth - 1), grow(depth - 1), depth}
}

func (t *tree) sum() int {
	if t == nil {
		return 0
	}
	return t.left.sum() + t.weight + t.right.sum()
}

// churn collects, moves the stack and reuses freed memory, so that a pointer that the runtime missed goes bad.
func churn() {
	runtime.GC()
	descend(300, new(int))
	grow(8)
}

func recovering() {
	var none *tree
	var empty []int
	zero := len(os.Args) - 1
	for _, fault := range []func(){
		func() { panic(errors.New("an error")) },
		func() { none.weight++ },
		func() { empty[zero]++ },
		func() { _ = empty[1+zero:] },
		func() { fmt.Println(1 / zero) },
		func() { _ = any(zero).(string) },
		func() { map[int]int(nil)[0] = 1 },
		func() { defer panic("second"); panic("first") },
		func() {},
	} {
		fmt.Println(withOneDefer(fault))
		fmt.Println(withDefersInALoop(fault))
	}
	fmt.Println(faultInOwnFrame(nil))
	fmt.Println((*time.Duration)(nil)) // panics in a wrapper, and fmt recovers
}

func withOneDefer(fault func()) (kept *tree, cause any) {
	kept = &tree{weight: 5}
	defer func() { churn(); cause = recover() }()
	fault()
	return kept, nil
}

func withDefersInALoop(fault func()) (log []any) {
	for i := range 3 {
		held := grow(i + 1)
		defer func() { churn(); log = append(log, held.sum(), recover()) }()
	}
	fault()
	return log
}

func faultInOwnFrame(none *tree) (sum int) {
	held := grow(4)
	defer func() { churn(); recover(); sum = held.sum() }()
	return none.weight
}

// descend passes pointers into its own frame, which must follow the stack when it moves.
func descend(depth int, above *int) int {
	here := depth
	if depth > 0 {
		*above += descend(depth-1, &here) % 7
	}
	return here
}

func largeFrame(depth int) int {
	var frame [600]int
	if depth > 0 {
		frame[depth] = largeFrame(depth - 1)
	}
	return descend(depth, &frame[depth]) + frame[depth]
}

func stacks() {
	fmt.Println(descend(2000, new(int)), largeFrame(200))
}

// garbage holds different pointers at each call, so each call needs its own stack map.
func garbage() {
	a := grow(5)
	churn()
	b := grow(6)
	churn()
	total := a.sum()
	churn()
	c := grow(7)
	if total%2 == 1 {
		churn()
		total += b.sum()
	}
	churn()
	total += c.sum()

	forest := map[string]*tree{}
	for i := range 1500 {
		key := fmt.Sprint(i * i % 101)
		forest[key] = &tree{grow(i % 9), forest[fmt.Sprint(i%7)], i}
		if i%5 == 0 {
			delete(forest, fmt.Sprint(i%101))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(forest)) {
		total = total*31 + forest[key].left.sum()
	}
	fmt.Println(total, len(forest))
}

func branches() {
	state, steps := uint32(1), 0
	step := func(by uint32) { state = state*1664525 + by; steps++ }
outer:
	for i := range 400 {
		for j := i; j > 0; j /= 2 {
			switch state >> 28 {
			case 0, 9:
				step(1)
				continue outer
			case 1:
				step(2)
				fallthrough
			case 2:
				step(3)
			case 3, 4, 5:
				state ^= uint32(j)
			case 6:
				if i > 390 {
					break outer
				}
			case 7, 11, 13:
				goto again
			case 14:
				state = -state
			}
			step(uint32(j))
		again:
			step(7)
		}
	}
	fmt.Println(state, steps)
}

func numbers() {
	digest := fnv.New64()
	edges := []int64{math.MinInt64, -1 << 32, -65, -64, -1, 0, 1, 63, 64, 1 << 31, 1<<32 + 1, math.MaxInt64}
	for _, a := range edges {
		for _, b := range edges {
			u, v := uint64(a), uint64(b)
			fmt.Fprintln(digest, a < b, a <= b, a > b, a >= b, a == b, u < v, u >= v, min(a, b), max(u, v), int32(a) < int32(b), int8(a+b), a/(b|1), u>>(v%70))
		}
	}
	fmt.Println(digest.Sum64(), math.Sqrt(2), float32(len(edges))/7, math.NaN() < 1, !(math.NaN() >= 1), new(big.Int).MulRange(1, 40))
}

type greeter struct{ name string }

func (g greeter) Greet(other *tree) string { churn(); return fmt.Sprint(g.name, other.sum()) }

func reflection() {
	greet := reflect.ValueOf(greeter{"method "}).MethodByName("Greet").Interface().(func(*tree) string)
	made := reflect.MakeFunc(reflect.TypeOf(greet), func(arguments []reflect.Value) []reflect.Value {
		churn()
		return reflect.ValueOf(greet).Call(arguments)
	})
	fmt.Printf("%s %#v\n", made.Interface().(func(*tree) string)(grow(4)), greeter{"é"})
}

func callers() {
	fmt.Println(runtime.Callers(0, make([]uintptr, 20)))
}

func callbacks() {
	done := make(chan int)
	double := js.FuncOf(func(_ js.Value, arguments []js.Value) any { churn(); return 2 * arguments[0].Int() })
	later := js.FuncOf(func(js.Value, []js.Value) any { done <- double.Invoke(21).Int(); return nil })
	js.Global().Call("setTimeout", later, 1)
	fmt.Println(js.ValueOf([]any{1, 2, 3}).Call("map", double).Call("join").String(), <-done)
}
