package rights_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

func TestWhoMayUseASheet(t *testing.T) {
	member := func(id string, role campaignv1.Role) *rights.Caller {
		return &rights.Caller{Table: &store.Table{Member: &campaignv1.Member{Id: id, Role: role}}}
	}
	callers := []*rights.Caller{
		member("gm", campaignv1.Role_ROLE_GM), member("ann", campaignv1.Role_ROLE_PLAYER), member("bob", campaignv1.Role_ROLE_PLAYER),
	}
	for _, c := range []struct {
		sheet             *campaignv1.Sheet
		uses, writesBlind []string
	}{
		{&campaignv1.Sheet{OwnerId: "gm"}, []string{"gm"}, []string{"gm"}},
		{&campaignv1.Sheet{OwnerId: "ann"}, []string{"gm", "ann"}, nil},
		{&campaignv1.Sheet{OwnerId: "gm", Shared: true}, []string{"gm", "ann", "bob"}, nil},
		{&campaignv1.Sheet{OwnerId: "a removed player"}, []string{"gm"}, nil},
	} {
		for _, caller := range callers {
			id := caller.Member.GetId()
			assert.Equal(t, slices.Contains(c.uses, id), caller.MayUse(c.sheet), "%s uses %v", id, c.sheet)
			assert.Equal(t, slices.Contains(c.writesBlind, id), caller.MayWriteBlind(c.sheet), "%s writes %v blind", id, c.sheet)
		}
	}
}
