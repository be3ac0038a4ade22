package magic

import (
	"cmp"
	"slices"

	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

// resolveReferences adds the rows that name other rows. A misspelt name is refused, since it would silently never apply.
func resolveReferences(r *magicv1.Rules, pack *rules.Pack) error {
	lists, err := resolveRows("lists", r.GetLists(), pack, listFrom)
	if err != nil {
		return err
	}
	pack.Lists = rows.New(lists)
	book, bookErr := resolveRows("spells", r.GetSpells(), pack, bookSpellFrom)
	bans, bansErr := resolveRows("bans", r.GetBans(), pack, banFrom)
	slices.SortFunc(bans, func(a, b rules.Ban) int { return cmp.Compare(a.ID, b.ID) })
	pack.Book = rows.New(book)
	pack.Bans = bans
	return fault.Join(bookErr, bansErr)
}

func resolveRows[Row, Rule any](table string, rows []Row, pack *rules.Pack, convert func(Row, *rules.Pack) (Rule, error)) ([]Rule, error) {
	resolved := make([]Rule, len(rows))
	for i, row := range rows {
		var err error
		resolved[i], err = convert(row, pack)
		if err != nil {
			return nil, fault.Under(fault.Item(table, i), err)
		}
	}
	return resolved, nil
}

func listFrom(row *magicv1.ListRow, pack *rules.Pack) (rules.List, error) {
	profession, err := pack.Professions.ID("onlyProfession", row.GetOnlyProfession())
	return rules.List{
		Entry:          game.Entry(row.GetId(), row.GetName()),
		OpenToHumans:   row.GetOpenToHumans(),
		Stat:           stats.From(row.GetStat()),
		Restricted:     row.GetRestricted(),
		OnlyProfession: profession,
	}, err
}

func bookSpellFrom(row *magicv1.SpellRow, pack *rules.Pack) (rules.BookSpell, error) {
	options := game.Map(row.GetOptions(), func(option *magicv1.SpellOptionRow) rules.Option {
		return rules.Option{Name: option.GetId(), Cost: int(option.GetCost()), Repeatable: option.GetRepeatable()}
	})
	slices.SortFunc(options, func(a, b rules.Option) int { return cmp.Compare(a.Name, b.Name) })
	spell := namedSpellFrom(row.GetId(), row, row.BaseRisk, options)
	_, err := pack.CheckLearnable(spell)
	return rules.BookSpell{Entry: game.Entry(row.GetId(), row.GetName()), Spell: spell}, err
}

func banFrom(row *magicv1.BanRow, pack *rules.Pack) (rules.Ban, error) {
	list, listErr := pack.Lists.ID("list", row.GetList())
	race, raceErr := pack.Races.ID("race", row.GetRace())
	profession, professionErr := pack.Professions.ID("profession", row.GetProfession())
	ban := rules.Ban{ID: row.GetId(), List: list, Spell: row.GetSpell(), Race: race, Profession: profession}
	if err := fault.Join(listErr, raceErr, professionErr); err != nil {
		return ban, err
	}
	if (list == "") == spelling.IsBlank(ban.Spell) || race+profession == "" {
		return ban, fault.Invalid("", "pack.ban_incomplete")
	}
	return ban, nil
}
