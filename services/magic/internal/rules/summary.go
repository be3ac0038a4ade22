package rules

import (
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// summarize says who cast what on whom. Others at the table read it, so it holds no figure of the caster's sheet.
func (p plan) summarize(result Result, log *explain.Log) {
	if log == nil {
		return
	}
	spell := p.pack.spellName(p.spell.Name)
	if spelling.IsBlank(p.spell.Name) {
		spell = explain.Term("spell", "unnamed.a_spell")
	}
	if result.Mishap != nil {
		p.summarizeMishap(result, spell, log)
		return
	}
	var affected, resisted, sensed []explain.Name
	for i, attempt := range result.Targets {
		if attempt.Succeeded {
			resisted = append(resisted, listedName(p.Targets[i].Name, i))
		} else {
			affected = append(affected, listedName(p.Targets[i].Name, i))
		}
	}
	for i, attempt := range result.Observers {
		if attempt.Succeeded {
			sensed = append(sensed, listedName(p.Observers[i].Name, i))
		}
	}
	// The text's key names each list that is not empty, as in "cast.affected.sensed.summary".
	key := "cast."
	args := []explain.Arg{p.caster.name(), spell, explain.Int("cost", result.Cost)}
	add := func(list string, names []explain.Name) {
		if len(names) > 0 {
			key += list + "."
			args = append(args, explain.Names(list, names))
		}
	}
	add("affected", affected)
	add("resisted", resisted)
	add("sensed", sensed)
	log.Conclude(key+"summary", args...)
}

// mishapSummaries words each effect of a mishap, in a casting without targets and with some.
var mishapSummaries = [effects]struct{ alone, onTargets string }{
	Unharmed:    {"mishap.none.summary", "mishap.none.targets.summary"},
	Stunned:     {"mishap.stunned.summary", "mishap.stunned.targets.summary"},
	Unconscious: {"mishap.unconscious.summary", "mishap.unconscious.targets.summary"},
	Coma:        {"mishap.coma.summary", "mishap.coma.targets.summary"},
}

func (p plan) summarizeMishap(result Result, spell explain.Arg, log *explain.Log) {
	verb := explain.Term("verb", "verb.fails")
	if result.Success {
		verb = explain.Term("verb", "verb.casts")
	}
	keys := mishapSummaries[result.Mishap.Effect]
	if len(p.Targets) == 0 {
		log.Conclude(keys.alone, p.caster.name(), verb, spell, result.Mishap.length())
		return
	}
	targets := make([]explain.Name, len(p.Targets))
	for i, target := range p.Targets {
		targets[i] = listedName(target.Name, i)
	}
	log.Conclude(keys.onTargets, p.caster.name(), verb, spell, result.Mishap.length(), explain.Names("targets", targets))
}

// listedName is a target's or an observer's name, or else their number in the casting.
func listedName(name string, index int) explain.Name {
	if !spelling.IsBlank(name) {
		return explain.Name{English: name}
	}
	number := strconv.Itoa(index + 1)
	return explain.Name{English: "#" + number, French: "nº\u00a0" + number}
}
