package gateway

import (
	"encoding/json"
	"io"
	"net/http"
	"time"

	qr "github.com/piglig/go-qr"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/server/access"
)

const (
	maxQRBytes     = 512
	qrCodesASecond = 2
	qrBurst        = 10 * time.Second
	maxOpenQRCodes = 4
)

// serveLANAddresses tells the console where players can reach this server. Other hosts learn nothing: they have an address already.
func serveLANAddresses(s *server.Server) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		hosts := []string{}
		if rpc.PeerOf(r).IsLoopback() {
			for _, address := range s.LANAddrs() {
				hosts = append(hosts, address.String())
			}
		}
		writeUncached(w, r, map[string]any{"hosts": hosts})
	})
}

// serveQRCodes encodes a request's body, and answers with the code's rows, in which true is a dark square.
// The text comes in the body because an invitation holds a token, which must stay out of URLs and so of logs.
func serveQRCodes(s *server.Server) http.Handler {
	limiter := access.NewLimiter(qrCodesASecond, qrBurst, maxOpenQRCodes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address := s.AddressOf(r)
		if err := limiter.Begin(address); err != nil {
			writeError(w, r, err)
			return
		}
		defer limiter.End(address)
		rows, err := encodeQR(r.Body)
		if err != nil {
			writeError(w, r, err)
			return
		}
		writeUncached(w, r, map[string]any{"rows": rows})
	})
}

func encodeQR(body io.Reader) ([][]bool, error) {
	text, err := io.ReadAll(io.LimitReader(body, maxQRBytes+1))
	if err != nil {
		return nil, rpc.Unreadable(err.Error())
	}
	if len(text) > maxQRBytes {
		return nil, fault.New(fault.RequestTooLarge, "error.too_large", explain.Int("max", maxQRBytes))
	}
	code, err := qr.EncodeText(string(text), qr.Medium)
	if err != nil {
		return nil, err
	}
	rows := make([][]bool, code.Size())
	for y := range rows {
		for x := range code.Size() {
			rows[y] = append(rows[y], code.Module(x, y))
		}
	}
	return rows, nil
}

func writeUncached(w http.ResponseWriter, r *http.Request, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		writeError(w, r, err)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	writeJSON(w, http.StatusOK, data)
}
