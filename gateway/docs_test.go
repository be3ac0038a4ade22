package gateway_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

func TestTheContractsAreServedWhole(t *testing.T) {
	client := startMounted(t)
	get := func(name string) string { return client.Do(t, http.MethodGet, "/contracts/"+name, "").Text }
	var set descriptorpb.FileDescriptorSet
	require.NoError(t, proto.Unmarshal([]byte(get("paravent.binpb")), &set))
	files, err := protodesc.NewFiles(&set)
	require.NoError(t, err, "it holds every import")

	listed, declarations := strings.Fields(get("files.txt")), get("paravent.d.ts")
	assert.Contains(t, listed, "google/rpc/error_details.proto")
	for _, path := range listed {
		_, err := files.FindFileByPath(path)
		require.NoError(t, err, path)
	}
	for _, method := range rpcinfo.All() {
		found, err := files.FindDescriptorByName(method.Descriptor.FullName())
		require.NoError(t, err, method.FullName)
		assert.NotEmpty(t, found.ParentFile().SourceLocations().ByDescriptor(found).LeadingComments, method.FullName)
		assert.Contains(t, listed, found.ParentFile().Path())
		assert.Contains(t, declarations, "'"+method.Verb+" "+method.Route+"'")
	}
}
