package store

import (
	"context"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	channel       = "paravent_entries"
	relistenDelay = 250 * time.Millisecond
)

// notify is the statement that tells other replicas of some writes, once they are committed.
func (e *postgresEngine) notify(writes []*write) statement {
	words := append(make([]string, 0, 1+len(writes)), e.replica)
	for _, w := range writes {
		words = append(words, w.campaignID)
	}
	return statement{sql: `SELECT pg_notify($1, $2)`, args: []any{channel, strings.Join(words, " ")}}
}

func (e *postgresEngine) listen(ctx context.Context, changed func(string)) {
	for ctx.Err() == nil {
		e.listenOnce(ctx, changed)
		select {
		case <-time.After(relistenDelay):
		case <-ctx.Done():
		}
	}
}

func (e *postgresEngine) listenOnce(ctx context.Context, changed func(string)) {
	conn, err := pgx.ConnectConfig(ctx, e.pool.Config().ConnConfig)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	changed("")
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			e.pool.Reset() // What ended this connection has most likely ended the others.
			return
		}
		if replica, campaigns, _ := strings.Cut(notice.Payload, " "); replica != e.replica {
			for id := range strings.FieldsSeq(campaigns) {
				changed(id)
			}
		}
	}
}
