package load

import (
	"errors"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
)

const panelWidth, panelHeight = 24 * vg.Centimeter, 11 * vg.Centimeter

// curve is one line of the chart: milliseconds, against the number of nines in the percentile.
type curve struct {
	panel, name string
	points      plotter.XYs
}

func (r *run) addCurve(panel, name string, latencies drive.Latencies) {
	if len(latencies) == 0 {
		return
	}
	c := curve{panel: panel, name: strings.ReplaceAll(name, "`", "")}
	for tenths := 3; tenths <= 30; tenths++ {
		nines := float64(tenths) / 10
		c.points = append(c.points, plotter.XY{X: nines, Y: latencies.Quantile(1-math.Pow(10, -nines)).Seconds() * 1e3})
	}
	r.curves = append(r.curves, c)
}

func drawChart(path string, curves []curve) error {
	var panels []*plot.Plot
	lines := map[*plot.Plot]int{}
	for _, c := range curves {
		at := slices.IndexFunc(panels, func(p *plot.Plot) bool { return p.Title.Text == c.panel })
		if at < 0 {
			at, panels = len(panels), append(panels, newPanel(c.panel))
		}
		line, err := plotter.NewLine(c.points)
		if err != nil {
			return err
		}
		panel := panels[at]
		line.Color, line.Width = plotutil.DarkColors[lines[panel]%len(plotutil.DarkColors)], 2
		lines[panel]++
		panel.Add(line)
		panel.Legend.Add(c.name, line)
	}
	image := vgsvg.New(panelWidth, panelHeight*vg.Length(len(panels)))
	for i, panel := range panels {
		panel.Y.Max *= 4 // Room for the legend.
		panel.Draw(draw.Tiles{Rows: len(panels), Cols: 1}.At(draw.New(image), 0, i))
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = image.WriteTo(file)
	return errors.Join(err, file.Close())
}

func newPanel(title string) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = title, "Percentile", "Latency, ms"
	p.Legend.Top, p.Legend.Left = true, true
	p.X.Tick.Marker = plot.ConstantTicks{
		{Value: 0.3, Label: "50"}, {Value: 1, Label: "90"}, {Value: 2, Label: "99"}, {Value: 3, Label: "99.9"},
	}
	var ticks plot.ConstantTicks
	for _, ms := range []float64{0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000} {
		ticks = append(ticks, plot.Tick{Value: ms, Label: strconv.FormatFloat(ms, 'f', -1, 64)})
	}
	p.Y.Scale, p.Y.Tick.Marker = plot.LogScale{}, ticks
	p.Add(plotter.NewGrid())
	return p
}
