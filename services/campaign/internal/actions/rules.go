package actions

import (
	"context"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// keepRules names in the draft the rules that judged the action. The first time that the campaign
// uses them, it stores them complete, so that an export needs no pack. A refusal gives no digest.
func (a *attempt) keepRules(ctx context.Context, digest string) error {
	stored, err := a.hasRules(ctx, digest)
	if err != nil {
		return err
	}
	if !stored {
		digest, err = a.addRules(ctx, digest)
		if err != nil {
			return err
		}
	}
	a.draft.PackDigest = digest
	a.entry.PackDigest = digest
	return nil
}

// hasRules seldom needs the store, since an entry tends to use the same rules as the one before.
func (a *attempt) hasRules(ctx context.Context, digest string) (bool, error) {
	switch digest {
	case "":
		return false, nil
	case a.caller.Head.PackDigest:
		return true, nil
	default:
		return a.Store.HasRules(ctx, a.caller.Campaign.GetId(), digest)
	}
}

// addRules fetches the complete rules, adds them to the draft unless they are stored, and returns their digest.
func (a *attempt) addRules(ctx context.Context, expected string) (string, error) {
	_, used, err := a.Games.Merge(ctx, a.rules(), a.caller.Language)
	if err != nil {
		return "", err
	}
	if expected != "" && expected != used.GetDigest() {
		name := games.Name(a.action.Game)
		return "", fault.New(fault.ServiceUnavailable, "rules.replicas_differ", explain.Text("service", name)).With("service", name)
	}
	stored, err := a.hasRules(ctx, used.GetDigest())
	if err != nil {
		return "", err
	}
	if !stored {
		a.draft.Rules = used
	}
	return used.GetDigest(), nil
}

// hasNewRules tells whether the GM has chosen other rules since an earlier entry. A follow-up would
// read all of that roll under them, and so report outcomes that were never marked on the sheets.
func (a *attempt) hasNewRules(ctx context.Context, e earlier) (bool, error) {
	used := e.whole.GetPackDigest()
	if chosen := a.rules().GetDigest(); chosen == "" || chosen == used {
		return false, nil
	}
	// The choice may be older than the entry, if a release or the operator has changed its pack since.
	_, present, err := a.Games.Merge(ctx, a.rules(), a.caller.Language)
	return err == nil && present.GetDigest() != used, err
}
