// Command chatbot runs a Shadowrun table from text commands, over gRPC.
//
// Standard input stands for a chat channel: each line is a message, such as "Ann: /roll 3d6+2".
package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
)

// Any call is safe to make again, because each write carries the id of its message.
// On RESOURCE_EXHAUSTED this backs off too, which suits a rate limit. The timeout includes the retries.
const serviceConfig = `{"methodConfig": [{
  "name": [{}],
  "waitForReady": true,
  "timeout": "20s",
  "retryPolicy": {
    "maxAttempts": 4, "initialBackoff": "0.2s", "maxBackoff": "2s", "backoffMultiplier": 3,
    "retryableStatusCodes": ["UNAVAILABLE", "RESOURCE_EXHAUSTED"]
  }
}]}`

func main() {
	address := flag.String("grpc", "127.0.0.1:9090", "the address of Paravent")
	folder := flag.String("files", "chatbot/characters", "the folder whose files stand for a chat's attachments")
	flag.Parse()
	if err := run(context.Background(), *address, *folder); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, address, folder string) error {
	files, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer files.Close()
	conn, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()), // Beyond loopback, use credentials.NewTLS.
		grpc.WithDefaultServiceConfig(serviceConfig),
	)
	if err != nil {
		return err
	}
	defer conn.Close()
	if key := os.Getenv("PARAVENT_API_KEY"); key != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "x-api-key", key)
	}

	table := newBot(conn, files)
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		user, text, _ := strings.Cut(lines.Text(), ":")
		m := message{id: rand.Text(), user: strings.TrimSpace(user), text: strings.TrimSpace(text)}
		if !strings.HasPrefix(m.text, "/") {
			continue // The players are only talking.
		}
		reply := strings.TrimSpace(table.reply(ctx, m))
		fmt.Printf("%s: %s\n  %s\n\n", m.user, m.text, strings.ReplaceAll(reply, "\n", "\n  "))
	}
	return lines.Err()
}
