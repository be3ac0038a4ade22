package lenient_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
)

func TestBytesAreReadInEveryFormOfBase64(t *testing.T) {
	read := func(value string) ([]byte, error) {
		message := &descriptorpb.UninterpretedOption{}
		err := lenient.JSON([]byte("\ufeff"+`{"stringValue": `+value+`}`), message)
		return message.GetStringValue(), err
	}
	for _, value := range []string{`"+/+/AQ=="`, `"-_-_AQ"`, `"+/+/\r\n AQ==\n"`} {
		got, err := read(value)
		require.NoError(t, err, value)
		assert.Equal(t, []byte{0xfb, 0xff, 0xbf, 1}, got, value)
	}
	for _, value := range []string{`"<character/>"`, `"AQ==AQ=="`, `["AQ=="]`} {
		_, err := read(value)
		require.ErrorContains(t, err, "stringValue field.wrong_type", value)
	}
}
