package verify_test

import (
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/services/campaign/verify"
)

func TestWhatIsNoExportIsNamedForWhatItIs(t *testing.T) {
	for text, cause := range map[string]string{
		"\n":                         "it is empty",
		"<html>Bad Gateway</html>":   "cannot be read (invalid character '<'",
		`{"record": {"hash": "ab"}}`: "not a manifest",
		`{"code": 16, "message": "this token opens no campaign"}`: `refusal to give one: "this token opens no campaign"`,
	} {
		_, err := verify.Export(t.Context(), strings.NewReader(text), "", nil)
		require.ErrorContains(t, err, cause)
	}
}

func TestAFailureToReadIsNotCalledTampering(t *testing.T) {
	file := io.MultiReader(strings.NewReader(`{"manifest": {"format": 1, "head": {"sequence": 1}}}`+"\n"), iotest.ErrReader(os.ErrPermission))
	_, err := verify.Export(t.Context(), file, "", nil)
	require.Equal(t, os.ErrPermission, err)
}
