package astrogation

import (
	"cmp"
	"slices"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// maxEffects keeps a plot's purchases, one for each effect and symbol, within the contract's 200.
const maxEffects = 64

// effectsFrom lists the effects of every row, by table and then by id.
func effectsFrom(rows []*astrogationv1.SpendRow) ([]*rules.Effect, error) {
	var effects []*rules.Effect
	var errs []error
	taken := map[string]bool{}
	for i, written := range rows {
		path := fault.Item("spends", i)
		row, err := spendRowFrom(written)
		errs = append(errs, fault.Under(path, err))
		for j, effect := range written.GetEffects() {
			id := spelling.Fold(effect.GetId())
			if taken[id] {
				field := fault.Path(path, fault.Path(fault.Item("effects", j), "id"))
				errs = append(errs, fault.Invalid(field, "pack.row_twice", explain.Text("id", effect.GetId())))
			}
			taken[id] = true
			effects = append(effects, effectFrom(effect, row))
		}
	}
	if len(effects) > maxEffects {
		errs = append(errs, fault.Invalid("spends", "pack.too_many_effects", explain.Int("max", maxEffects)))
	}
	slices.SortFunc(effects, func(a, b *rules.Effect) int {
		return cmp.Or(cmp.Compare(a.Row.Table, b.Row.Table), cmp.Compare(a.ID, b.ID))
	})
	return effects, fault.Join(errs...)
}

func spendRowFrom(written *astrogationv1.SpendRow) (*rules.SpendRow, error) {
	price := written.GetPrice()
	row := &rules.SpendRow{ID: written.GetId(), Table: tableEnum.From(written.GetTable()), Repeatable: written.GetRepeatable()}
	row.Price = rules.Unspent{
		rules.Success: int(price.GetExtraSuccesses()), rules.Advantage: int(price.GetAdvantages()), rules.Triumph: int(price.GetTriumphs()),
		rules.Threat: int(price.GetThreats()), rules.Despair: int(price.GetDespairs()),
	}
	crewPays := max(price.GetExtraSuccesses(), price.GetAdvantages(), price.GetTriumphs()) > 0
	if gmPays := row.Side() == rules.GM; crewPays == gmPays {
		return row, fault.Invalid("price", "pack.price_of_one_side")
	}
	return row, nil
}

func effectFrom(e *astrogationv1.Effect, row *rules.SpendRow) *rules.Effect {
	return &rules.Effect{
		Entry: game.Entry(e.GetId(), e.GetName()), Row: row,
		Impact: rules.Impact{
			Rounds:           int(e.GetCalculationRounds()),
			CalculationTime:  calculationTimeEnum.From(e.GetCalculationTime()),
			ExtraPercent:     int(e.GetCalculationExtraPercent()),
			SavesCalculation: e.GetSavesCalculation(),
			TravelChanges:    int(e.GetTravelChanges()),
			MinimumTravel:    e.GetMinimumTravel(),
			Bands:            int(e.GetArrivalBands()),
			Arrival:          bandEnum.From(e.GetArrival()),
			PullsOut:         e.GetPullsOut(),
			FoundRoute:       chartsEnum.From(e.GetFoundRoute()),
			Navicomputer:     navicomputerEnum.From(e.GetNavicomputer()),
		},
		Upset:          rules.Upset{Setback: int(e.GetUpset().GetSetback()), Minutes: int(e.GetUpset().GetMinutes())},
		SystemStrain:   int(e.GetSystemStrain()),
		Event:          e.GetEvent(),
		NeedsSuccess:   e.GetNeedsSuccess(),
		ExclusiveGroup: spelling.Fold(e.GetExclusiveGroup()),
		Priority:       int(e.GetSuggestionPriority()),
	}
}
