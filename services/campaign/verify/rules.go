package verify

import (
	"context"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// usedRules are complete rules that the export gives.
type usedRules struct {
	complete *campaignv1.GameRules  // nil if this release cannot read them all
	asTable  *campaignv1.TableRules // the same, as house rules; made when first needed
}

// choice is what is known of the rules that one game should use.
type choice struct {
	rules  *campaignv1.TableRules // nil until the GM chooses
	digest string                 // of that choice, or of the rules that were last used since
	format int32                  // of the entry that gave digest
}

// learnRules keeps rules only if they have the digest that they claim.
func (c *checker) learnRules(used *campaignv1.UsedRules, line []byte) {
	c.held += len(used.GetDigest())
	if protojson.Unmarshal(line, &campaignv1.ExportEntriesResponse{}) != nil {
		c.rules[used.GetDigest()] = &usedRules{}
	} else if _, tables := games.Tables(used.GetRules()); tables != nil && packs.Digest(tables) == used.GetDigest() {
		c.rules[used.GetDigest()] = &usedRules{complete: used.GetRules()}
		c.held += proto.Size(used)
	}
}

// traceRules compares the rules that an entry used with the GM's choice. They can differ in an honest
// log too, since the GM chooses a pack by its name, and the server's operator or a release can change that pack.
func (c *checker) traceRules(ctx context.Context, game commonv1.Game, e *entry) {
	expected := c.choices[game]
	digest := e.GetPackDigest()
	c.choices[game] = choice{rules: expected.rules, digest: digest, format: e.format}
	if digest == expected.digest || digest == expected.rules.GetDigest() || c.isBuiltIn(ctx, game, expected.rules, digest) {
		return
	}
	isFirst := expected.digest == ""
	switch {
	case isFirst && c.releases.packs[digest]:
	case isFirst || expected.format != e.format:
		c.report.OperatorRules = append(c.report.OperatorRules, e.sequence)
	default:
		c.differs("its rules changed without a choice of the GM's")
	}
}

// isBuiltIn tells whether a choice, or with nil the default, has a digest in this release.
func (c *checker) isBuiltIn(ctx context.Context, game commonv1.Game, chosen *campaignv1.TableRules, digest string) bool {
	table := &campaignv1.TableRules{Game: game, Pack: chosen.GetPack(), HouseRules: chosen.GetHouseRules()}
	_, merged, err := c.client.Merge(ctx, table, texts.English)
	return err == nil && merged.GetDigest() == digest
}

// asTable needs no pack but the built-in one, whatever that has become since.
func (c *checker) asTable(ctx context.Context, rules *usedRules) (*campaignv1.TableRules, error) {
	if rules.asTable != nil {
		return rules.asTable, nil
	}
	game, wanted := games.Tables(rules.complete)
	table := &campaignv1.TableRules{Game: game}
	_, builtIn, err := c.client.Merge(ctx, table, texts.English)
	if err != nil {
		return nil, err
	}
	if _, pack := games.Tables(builtIn.GetRules()); builtIn.GetDigest() != packs.Digest(wanted) {
		table.HouseRules = games.Wrap(game, packs.Replacing(pack, wanted))
	}
	rules.asTable = table
	return table, nil
}
