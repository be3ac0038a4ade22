package load

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const mebibyte = 1 << 20

// table is one table of the report. It is Markdown, padded to read well in a terminal.
type table struct {
	title string
	rows  [][]string
}

func (r *run) table(title string, columns ...string) *table {
	t := &table{title: title, rows: [][]string{columns}}
	r.tables = append(r.tables, t)
	return t
}

// add takes a row, which may leave its last cells out.
func (t *table) add(cells ...string) {
	t.rows = append(t.rows, append(cells, make([]string, len(t.rows[0])-len(cells))...))
}

func (t *table) write(out io.Writer) {
	widths := make([]int, len(t.rows[0]))
	rule := make([]string, len(widths))
	for i := range widths {
		for _, row := range t.rows {
			widths[i] = max(widths[i], utf8.RuneCountInString(row[i]))
		}
		rule[i] = strings.Repeat("-", widths[i])
	}
	fmt.Fprintf(out, "## %s\n\n", t.title)
	for _, row := range slices.Insert(slices.Clone(t.rows), 1, rule) {
		for i, cell := range row {
			fmt.Fprintf(out, "| %-*s ", widths[i], cell)
		}
		fmt.Fprintln(out, "|")
	}
	fmt.Fprintln(out)
}

func median[T cmp.Ordered](figures []T) T {
	return slices.Sorted(slices.Values(figures))[len(figures)/2]
}

func count[T int | float64](n T) string {
	return message.NewPrinter(language.English).Sprintf("%.0f", float64(n))
}

func times(ratio float64) string {
	if ratio >= 10 {
		return count(ratio) + "×"
	}
	return fmt.Sprintf("%.2f×", ratio)
}

func span(d time.Duration) string {
	switch {
	case d < time.Millisecond:
		return fmt.Sprintf("%.0f µs", d.Seconds()*1e6)
	case d < time.Second:
		return fmt.Sprintf("%.1f ms", d.Seconds()*1e3)
	default:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func size(bytes float64) string {
	if bytes < mebibyte {
		return fmt.Sprintf("%.0f KiB", bytes/1024)
	}
	return fmt.Sprintf("%.1f MiB", bytes/mebibyte)
}

func verdict(target string, met bool) string {
	if met {
		return target + ": met"
	}
	return target + ": MISSED"
}
