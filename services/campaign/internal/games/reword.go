package games

import (
	"context"
	"strings"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
)

const (
	textsFetchTime = 2 * time.Second
	textsLife      = 10 * time.Minute // then a new release of the rule service is noticed
	textsRetry     = 5 * time.Second
)

// catalogs holds each game's texts, as its service last gave them.
type catalogs struct{ byKey sync.Map }

type catalogKey struct {
	game commonv1.Game
	lang texts.Language
}

type cachedCatalog struct {
	mu      sync.Mutex
	catalog *texts.Catalog
	expires time.Time
}

// Reword puts an entry's report into a language, or words its summary if that is empty. It gives the entry a result of its own.
// What cannot be reworded, because its service is down or no longer has the text, keeps its stored wording.
func (c *Client) Reword(ctx context.Context, entry *campaignv1.Entry, lang texts.Language) {
	report := Report(entry.GetResult())
	if report == nil || entry.GetResult().GetTable() != nil || entry.GetLanguage() == lang.String() && report.GetSummary() != "" {
		return
	}
	report = proto.CloneOf(report)
	ofGame, _ := unwrap(entry.GetResult().ProtoReflect())
	if c.wordReport(ctx, gameOf(ofGame), report, lang) {
		entry.Language = lang.String()
		entry.Result = WithReport(entry.GetResult(), report)
	}
}

// WithReport returns a result like another, but with this report.
func WithReport(result *campaignv1.Result, report *commonv1.Report) *campaignv1.Result {
	ofGame, call, response := unwrapGame(result)
	response = contract.Copy(response)
	put(response, "report", report)
	changed := &campaignv1.Result{}
	changed.ProtoReflect().Mutable(ofGame).Message().Set(call, protoreflect.ValueOfMessage(response))
	return changed
}

// wordReport words a report's summary and steps in a language, and tells whether it had the game's texts.
func (c *Client) wordReport(ctx context.Context, ofGame commonv1.Game, report *commonv1.Report, lang texts.Language) bool {
	catalog := c.catalog(ctx, catalogKey{game: ofGame, lang: lang})
	if catalog == nil {
		return false
	}
	word := func(text *string, key string, args []explain.Arg) {
		worded := catalog.Word(lang, explain.Say(key, args...))
		if strings.Count(worded, texts.Unworded) <= strings.Count(*text, texts.Unworded) {
			*text = worded
		}
	}
	word(&report.Summary, report.GetSummaryKey(), game.Map(report.GetSummaryArgs(), argOf))
	for _, step := range report.GetSteps() {
		word(&step.Text, step.GetKey(), append(game.Map(step.GetArgs(), argOf), explain.Value(int(step.GetValue()))))
	}
	return true
}

func (c *Client) catalog(ctx context.Context, key catalogKey) *texts.Catalog {
	found, _ := c.catalogs.byKey.LoadOrStore(key, &cachedCatalog{})
	cached := found.(*cachedCatalog)
	cached.mu.Lock()
	defer cached.mu.Unlock()
	if time.Now().After(cached.expires) {
		life := textsRetry
		if catalog, err := c.fetchTexts(ctx, key); err == nil {
			cached.catalog = catalog
			life = textsLife
		}
		cached.expires = time.Now().Add(life)
	}
	return cached.catalog
}

func (c *Client) fetchTexts(ctx context.Context, key catalogKey) (*texts.Catalog, error) {
	// Every reader shares the outcome, so one who leaves must not spoil it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), textsFetchTime)
	defer cancel()
	method := methodOf(key.game, "GetTexts")
	request := method.Request.New()
	response := method.Response.New().Interface()
	put(request, optionsField, &commonv1.Options{Language: key.lang.String()})
	if err := c.conn.Invoke(ctx, method.FullName, request.Interface(), response); err != nil {
		return nil, err
	}
	return texts.FromTemplates(key.lang, response.(interface{ GetTexts() map[string]string }).GetTexts())
}

func argOf(arg *commonv1.Argument) explain.Arg {
	switch value := arg.GetValue().(type) {
	case *commonv1.Argument_Number:
		return explain.Int(arg.GetName(), int(value.Number))
	case *commonv1.Argument_Decimal:
		return explain.Decimal(arg.GetName(), value.Decimal)
	case *commonv1.Argument_Term:
		return explain.Term(arg.GetName(), value.Term)
	case *commonv1.Argument_Named:
		return explain.Named(arg.GetName(), game.Name(value.Named, ""))
	default:
		return explain.Text(arg.GetName(), arg.GetText())
	}
}
