package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheCollectedNamesAreUpToDate(t *testing.T) {
	want, err := generate("../../../..")
	require.NoError(t, err)
	got, err := os.ReadFile("../names.gen.go")
	require.NoError(t, err)
	require.Equal(t, string(want), strings.ReplaceAll(string(got), "\r\n", "\n"), "run: go generate ./internal/protoio/enumnames")
}
