package browser_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestTheExampleOnAnotherOriginRollsAndFollowsTheFeed(t *testing.T) {
	site := httptest.NewServer(http.FileServer(http.Dir("../../examples/web")))
	t.Cleanup(site.Close)
	api := serve(t, "--cors-origins="+site.URL)
	u := newUser(t, desktop, site.URL+"/?api="+api)
	u.sees("#feed li", "Seattle nights")
	u.click("#roll")
	u.sees("#feed li:nth-child(2)", "hit")
}
