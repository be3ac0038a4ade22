package campaign

import (
	"cmp"
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// largestPage is the most items that any page holds.
const largestPage = 200

// pageSize returns the size that a request asks for, or else the usual one, within the limit.
func pageSize(asked, usual int32) int32 { return min(cmp.Or(asked, usual), largestPage) }

// pageToken names the page after some entry's number, or no page for 0.
func pageToken(after int32) string {
	if after == 0 {
		return ""
	}
	return strconv.Itoa(int(after))
}

func readPageToken(token string) (after int32, err error) {
	const bits = 30 // leaves room to add a page's size
	n, err := strconv.ParseUint(cmp.Or(token, "0"), 10, bits)
	if err != nil {
		return 0, fault.Invalid("pageToken", "page.unknown")
	}
	return int32(n), nil
}
