package enumnames_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/enumnames"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

// requestEnums returns every enum that a request can hold.
func requestEnums(t *testing.T) []protoreflect.EnumDescriptor {
	var enums []protoreflect.EnumDescriptor
	seen := map[protoreflect.FullName]bool{}
	var visit func(protoreflect.MessageDescriptor)
	visit = func(message protoreflect.MessageDescriptor) {
		if message == nil || seen[message.FullName()] {
			return
		}
		seen[message.FullName()] = true
		for i := range message.Fields().Len() {
			field := message.Fields().Get(i)
			if field.Enum() != nil && !slices.Contains(enums, field.Enum()) {
				enums = append(enums, field.Enum())
			}
			visit(field.Message())
		}
	}
	for _, method := range rpcinfo.All() {
		visit(method.Descriptor.Input())
	}
	require.Contains(t, enums, campaignv1.Visibility(0).Descriptor())
	return enums
}

func TestEveryValueOfARequestHasANameOfItsOwnInEachLanguage(t *testing.T) {
	for _, enum := range requestEnums(t) {
		isUnambiguous := func(name string) bool { return len(enumnames.Find(enum, name)) == 1 }
		for i := 1; i < enum.Values().Len(); i++ {
			value := enum.Values().Get(i)
			names := enumnames.Of(value)
			assert.True(t, slices.ContainsFunc(names.English, isUnambiguous) && slices.ContainsFunc(names.French, isUnambiguous),
				"%s has the names %q: name it in the console's words or in aliases.yaml, and run make generate", value.FullName(), names)
			assert.True(t, isUnambiguous(enumnames.Short(value)), "another value has the name of %s", value.FullName())
			for _, name := range slices.Concat(names.English, names.French) {
				_, err := strconv.Atoi(name)
				assert.Error(t, err, "%s: the name %q would be read as a value's number", value.FullName(), name)
			}
		}
	}
}

func TestAValueIsFoundAsPeopleWriteIt(t *testing.T) {
	for want, names := range map[protoreflect.Enum][]string{
		shadowrunv1.AttackMode_ATTACK_MODE_SINGLE_SHOT:    {"SS", "cc", "Coup par coup"},
		shadowrunv1.AttackMode_ATTACK_MODE_SEMI_AUTOMATIC: {"SA", " sa ", "semi-automatique"},
		shadowrunv1.AttackMode_ATTACK_MODE_SHORT_BURST:    {"BF", "TR", "rafale courte"},
		shadowrunv1.AttackMode_ATTACK_MODE_FULL_BURST:     {"FA", "TA", "full-auto"},
		shadowrunv1.DamageType_DAMAGE_TYPE_STUN:           {"S", "E", "étourdissant"},
		shadowrunv1.Rating_RATING_MANEUVER:                {"Manœuvre", "MANOEUVRE"},
		mountedv1.Difficulty_DIFFICULTY_VERY_HARD:         {"très difficile", "TRES_DIFFICILE", "tre\u0300s\u00a0difficile", "very hard"},
		magicv1.Difficulty_DIFFICULTY_VERY_HARD:           {"Très difficile", "DIFFICULTY_VERY_HARD"},
		campaignv1.Visibility_VISIBILITY_BLIND:            {"à l'aveugle", "A l’aveugle"},
	} {
		for _, name := range names {
			found := enumnames.Find(want.Descriptor(), name)
			require.Len(t, found, 1, name)
			assert.Equal(t, want.Number(), found[0].Number(), name)
		}
	}
}

func TestTheFirstHintIsWhatWasMeant(t *testing.T) {
	modes, difficulties := shadowrunv1.AttackMode(0).Descriptor(), mountedv1.Difficulty(0).Descriptor()
	for _, c := range []struct {
		enum        protoreflect.EnumDescriptor
		typed, want string
	}{
		{modes, "semi", "Semi-auto"},
		{modes, "single", "SINGLE_SHOT"},
		{modes, "ATTACK_MODE_MELE", "MELEE"},
		{difficulties, "tres dificile", "Très difficile"},
		{difficulties, "extrem", "EXTREMELY_HARD"},
	} {
		first, _, _ := strings.Cut(enumnames.Nearest(c.enum, c.typed), ",")
		assert.Equal(t, c.want, first, c.typed)
	}
}
