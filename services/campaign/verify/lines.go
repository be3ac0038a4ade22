package verify

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
)

// maxLineBytes leaves room for the largest body after a tool has escaped all its accents.
const maxLineBytes = 4 * chain.MaxBodyBytes

var errLineTooLong = fmt.Errorf("it is longer than %d bytes, which no line of an export is", maxLineBytes)

// lineReader reads one JSON value at a time, and stops reading one that goes on for maxLineBytes.
type lineReader struct {
	text    *io.LimitedReader
	decoder *json.Decoder
}

func newLineReader(text io.Reader) *lineReader {
	limited := &io.LimitedReader{R: text}
	return &lineReader{text: limited, decoder: json.NewDecoder(limited)}
}

func (r *lineReader) next() (json.RawMessage, error) {
	r.text.N = maxLineBytes
	var line json.RawMessage
	err := r.decoder.Decode(&line)
	if err != nil && r.text.N == 0 {
		return nil, errLineTooLong
	}
	return line, err
}
