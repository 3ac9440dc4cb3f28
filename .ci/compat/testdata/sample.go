package sample

func use(e element) {
	e.Call("checkVisibility") // too new
	e.Call("closest", "a")
}
