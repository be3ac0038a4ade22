package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// checkWording requires a summary's text to be what this release, or one that wrote its format, makes of its key and its values.
func (c *checker) checkWording(ctx context.Context, game commonv1.Game, entry *campaignv1.Entry, format int32) {
	report := games.Report(entry.GetResult())
	if report.GetSummary() == "" { // The server words it when it is read.
		return
	}
	lang, _ := texts.ParseLanguage(entry.GetLanguage())
	today := c.wordToday(ctx, entry)
	wordsItSo := func(catalog *texts.Catalog) bool {
		return catalog.Word(lang, games.SummaryOf(report)) == report.GetSummary()
	}
	earlier := c.releases.wordings[wordingKey{format: format, game: games.Name(game), lang: lang}]
	if today != report.GetSummary() && !slices.ContainsFunc(earlier, wordsItSo) {
		c.differs("its summary reads %q, which its values do not give", report.GetSummary())
	}
}

// wordToday returns an entry's summary in this release's words, or "" if it has none for it.
func (c *checker) wordToday(ctx context.Context, entry *campaignv1.Entry) string {
	logged := games.Report(entry.GetResult())
	lang, _ := texts.ParseLanguage(entry.GetLanguage())
	unworded := &commonv1.Report{SummaryKey: logged.GetSummaryKey(), SummaryArgs: logged.GetSummaryArgs()}
	today := &campaignv1.Entry{Result: games.WithReport(entry.GetResult(), unworded)}
	c.client.Reword(ctx, today, lang)
	return games.Report(today.GetResult()).GetSummary()
}

// compareSummaries compares what two summaries say, before they are worded. Of one that
// this release would word otherwise, only the numbers can be compared, since its keys may have changed too.
func (c *checker) compareSummaries(ctx context.Context, entry *campaignv1.Entry, replayed *commonv1.Report) string {
	logged := games.Report(entry.GetResult())
	isTodays := logged.GetSummary() == "" || logged.GetSummary() == c.wordToday(ctx, entry)
	agrees := !isTodays || isVariant(logged.GetSummaryKey(), replayed.GetSummaryKey())
	for _, arg := range logged.GetSummaryArgs() {
		contradicts := func(other *commonv1.Argument) bool {
			isComparable := isNumber(arg) && isNumber(other) || isTodays && saysSomething(arg) && saysSomething(other)
			return other.GetName() == arg.GetName() && isComparable && !proto.Equal(arg, other)
		}
		agrees = agrees && !slices.ContainsFunc(replayed.GetSummaryArgs(), contradicts)
	}
	if agrees {
		return ""
	}
	return fmt.Sprintf("its summary reads %q, but its result gives %q", logged.GetSummary(), replayed.GetSummary())
}

// isVariant is true of equal keys, and of "test.threshold" and "test.threshold.by".
func isVariant(a, b string) bool {
	return strings.HasPrefix(a+".", b+".") || strings.HasPrefix(b+".", a+".")
}

func isNumber(arg *commonv1.Argument) bool {
	_, is := arg.GetValue().(*commonv1.Argument_Number)
	return is
}

// saysSomething leaves out the empty text that stands for a detail which goes unsaid, and the name of a pack's row.
func saysSomething(arg *commonv1.Argument) bool { return arg.GetText() != "" || arg.GetTerm() != "" }
