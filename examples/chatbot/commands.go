package main

import (
	"context"
	"regexp"
	"strconv"
	"strings"
)

// command is one thing to type. Its run makes one call, and gets the groups of its pattern as args.
type command struct {
	example string
	pattern *regexp.Regexp
	run     func(b *bot, ctx context.Context, m message, args []string) (string, error)
}

var commands = []command{
	{"/table Seattle", pattern(`/table (.+)`), (*bot).openTable},
	{"/invite Ann", pattern(`/invite (.+)`), (*bot).invite},
	{"/import wren.chum", pattern(`/import (.+)`), (*bot).importFile},
	{"/keep Guard [as Hale]", pattern(`/keep (.+?)(?: as (.+))?`), (*bot).keep},
	{"/sheet Wren", pattern(`/sheet (.+)`), (*bot).showSheet},

	{"/session The docks", pattern(`/session (.+)`), (*bot).startSession},
	{"/note We go in by the roof.", pattern(`/note (.+)`), (*bot).note},
	{"/roll 3d6+2", pattern(`/roll (.+)`), (*bot).rollDice},
	{"/ask [blind] Perception 3: Anything odd?", pattern(`/ask (blind )?(.+?) (\d{1,9}): (.+)`), (*bot).ask},
	{"/answer 15", pattern(`/answer #?(\d{1,9})`), (*bot).answer},
	{"/undo 22", pattern(`/undo #?(\d{1,9})`), (*bot).undo},
	{"/recap", pattern(`/recap`), (*bot).recap},

	{"/fight Wren, Bolt, Hound by Bolt, Hale", pattern(`/fight (.+)`), (*bot).startFight},
	{"/init", pattern(`/init`), (*bot).rollInitiative},
	{"/shoot Hale with Pistol [from Hound]", pattern(`/shoot (.+?) with (.+?)(?: from (.+))?`), (*bot).shoot},
	{"/cast Stunball at Hale, Ortiz", pattern(`/cast (.+?) at (.+)`), (*bot).cast},
	{"/edge attack|defence|soak|drain 24", pattern(`/edge (attack|defence|soak|drain) #?(\d{1,9})`), (*bot).spendEdge},
	{"/next", pattern(`/next`), (*bot).endPlace},
}

// pattern matches a whole message, in any case and with any spaces between its words.
func pattern(expression string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^` + strings.ReplaceAll(expression, " ", `\s+`) + `$`)
}

func help() string {
	lines := []string{"The commands are:"}
	for _, c := range commands {
		lines = append(lines, c.example)
	}
	return strings.Join(lines, "\n")
}

// number reads a group of up to 9 digits, which cannot fail.
func number(digits string) int32 {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int32(n)
}

// list reads names with commas between them.
func list(text string) []string {
	var names []string
	for name := range strings.SplitSeq(text, ",") {
		names = append(names, strings.TrimSpace(name))
	}
	return names
}
