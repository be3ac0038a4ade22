// Command chatbot plays a short Shadowrun scene over gRPC, the way a chat bot would.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// The rule services store nothing, so any of their calls is safe to make again.
// On RESOURCE_EXHAUSTED this backs off too, which suits a rate limit.
const retryPolicy = `{"methodConfig": [{
  "name": [{"service": "paravent.shadowrun.v1.ShadowrunService"}],
  "waitForReady": true,
  "retryPolicy": {
    "maxAttempts": 4, "initialBackoff": "0.2s", "maxBackoff": "2s", "backoffMultiplier": 3,
    "retryableStatusCodes": ["UNAVAILABLE", "RESOURCE_EXHAUSTED"]
  }
}]}`

// callTimeout is how long a chat waits for an answer, retries included.
const callTimeout = 10 * time.Second

func main() {
	address := flag.String("grpc", "127.0.0.1:9090", "the address of Paravent")
	flag.Parse()
	if err := run(context.Background(), *address, os.Getenv("PARAVENT_API_KEY")); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, address, apiKey string) error {
	conn, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()), // Beyond loopback, use credentials.NewTLS.
		grpc.WithDefaultServiceConfig(retryPolicy),
		grpc.WithUnaryInterceptor(withDeadline),
	)
	if err != nil {
		return err
	}
	defer conn.Close()
	if apiKey != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "x-api-key", apiKey)
	}
	return playScene(ctx, shadowrunv1.NewShadowrunServiceClient(conn))
}

func withDeadline(
	ctx context.Context, method string, request, response any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	return invoke(ctx, method, request, response, conn, options...)
}
