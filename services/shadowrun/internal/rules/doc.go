// Package rules is Shadowrun, fourth edition: plain functions from a situation
// and dice to an outcome. docs/rules/shadowrun.md is its manual. Functions change
// in place the runners, vehicles and combats that they are given.
//
// # A test
//
// Every test has the same three steps:
//
//  1. [Pack.build] turns a [Pool], which is what the caller said, into a hand: a
//     number of dice, with any Edge spent and hits bought.
//  2. [Pack.roll] throws the hand, and counts its hits and ones into a [Roll].
//  3. [Pack.judge] compares the Roll with a goal, the hits that it needs, and gives a [Verdict].
//
// A call keeps its rolls and the figures that they were compared with in a [Rolled]
// record. [Pack.SpendEdge] changes one roll of that record and judges it again.
//
// # Odds and advice
//
// Odds are exact, never sampled. They replace step 2 only: in place of one Roll, the
// calculator lists every distinct Roll that the hand can give, with its chance, and
// passes each to the same [Pack.judge]. For example, 2 dice give 0, 1 or 2 hits, and 0
// hits comes with or without a glitch: four outcomes stand for the 36 throws. Advice
// computes the odds of each choice, and sorts the choices.
//
// The files named odds_* and advice* use these terms:
//
//	calculator   computes the odds of one call, and stops after MaxSteps steps of work
//	rollOutcome  one Roll and its chance; it stands for every throw that is judged alike
//	opposition   one thing that a hand may be up against: a goal, the other side's roll, the helpers' dice
//	oddsQuery    a hand and all its oppositions, which is all that odds need to know of a test
//	negligible   the chance under which one outcome among many is left out
//	interval     one roll of an extended test that is still to be made
//	move         one way for an interval to go: its hits, its glitch, and the hits that the glitch takes off
//	testState    the chance of each total of an extended test, carried from interval to interval
//	edgeFix      a use of Edge on a roll that would fail an extended test
//
// The Rule of Six has no end, so its series is cut where the chance becomes negligible.
//
// # Files
//
//	SR-1   pool, roll, judge, simple           SR-8   attack, defense, hit, resistance, damage, marks
//	SR-2   opposed                             SR-9   vehicle, control, unit
//	SR-3   extended, interval, progress        SR-10  casting, spell*, sustaining
//	SR-4   teamwork                            SR-11  runner, sheet, skill, ratings, weapon, armor, review
//	SR-5   edge*, heading                      SR-12  spell_target, roster, resistance
//	SR-6   initiative, order, turn, combat*    SR-13  recovery
//	SR-7   actions, budget, attack_combat
package rules
