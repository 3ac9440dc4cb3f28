// Command panic dies on line 6.
package main

func main() { giveUp() }

func giveUp() { panic("last words") }
