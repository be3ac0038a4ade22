package rpc

import (
	"context"

	"google.golang.org/grpc/metadata"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// LanguageHeader is the metadata key that carries Accept-Language.
const LanguageHeader = "accept-language"

// Language returns the caller's language: the request's options.language, else
// the Accept-Language header, else English. With an error for a language that
// is not spoken, it still returns one in which to say so.
func Language(ctx context.Context, request any) (texts.Language, error) {
	return language(request, func() []string { return metadata.ValueFromIncomingContext(ctx, LanguageHeader) })
}

// LanguageOf returns the language in which to word an error, given the values of the Accept-Language header.
func LanguageOf(request any, accepted []string) texts.Language {
	lang, _ := language(request, func() []string { return accepted })
	return lang
}

func language(request any, accepted func() []string) (texts.Language, error) {
	var code string
	if r, ok := request.(interface{ GetOptions() *commonv1.Options }); ok {
		code = r.GetOptions().GetLanguage()
	}
	lang, spoken := texts.ParseLanguage(code)
	if spoken {
		return lang, nil
	}
	if header := accepted(); len(header) > 0 {
		lang = texts.Negotiate(header...)
	}
	if code != "" {
		return lang, fault.Invalid("options.language", "language.unknown", explain.Text("got", spelling.Clip(code)))
	}
	return lang, nil
}
