package store

import (
	"context"
	"strings"

	"google.golang.org/protobuf/proto"
)

type scanner interface{ Scan(into ...any) error }

func all[T any](ctx context.Context, s *Store, scan func(scanner) (T, error), sql string, args ...any) ([]T, error) {
	var found []T
	err := s.query(ctx, sql, args, func(row scanner) error {
		item, err := scan(row)
		found = append(found, item)
		return err
	})
	return found, err
}

func one[T any](ctx context.Context, s *Store, scan func(scanner) (T, error), sql string, args ...any) (T, error) {
	return first(all(ctx, s, scan, sql, args...))
}

func first[T any](found []T, err error) (T, error) {
	var none T
	switch {
	case err != nil:
		return none, err
	case len(found) == 0:
		return none, ErrNotFound
	default:
		return found[0], nil
	}
}

func scanValue[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

func scanMessage[M any, P interface {
	*M
	proto.Message
}](row scanner) (P, error) {
	var data []byte
	if err := row.Scan(&data); err != nil {
		return nil, err
	}
	message := P(new(M))
	return message, proto.Unmarshal(data, message)
}

// asText makes a caller's id into text that PostgreSQL takes, and that still matches no other id.
func asText(id string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(id, "?"), "\x00", "?")
}

func orNull(data []byte) any {
	if len(data) == 0 {
		return nil
	}
	return data
}

func numberOrNull(n int32) any {
	if n == 0 {
		return nil
	}
	return int64(n)
}
