package lab

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const sampleEvery = 500 * time.Millisecond

// Usage is what a process's own metrics say of it. Sizes are in bytes.
type Usage struct {
	CPUSeconds, Allocated float64 // since it started
	Resident, Goroutines  float64
	Heap                  float64 // only at rest
}

// Usage reads the process's metrics.
func (p *Process) Usage(ctx context.Context) (Usage, error) {
	var u Usage
	metrics, err := p.get(ctx, "/metrics")
	if err != nil {
		return u, err
	}
	for name, figure := range map[string]*float64{
		"process_cpu_seconds_total": &u.CPUSeconds, "go_memstats_alloc_bytes_total": &u.Allocated,
		"process_resident_memory_bytes": &u.Resident, "go_goroutines": &u.Goroutines,
	} {
		*figure, err = figureAfter(metrics, name+" ")
		if err != nil {
			return u, fmt.Errorf("the metrics have no %s on this system", name)
		}
	}
	return u, nil
}

// AtRest is Usage once the garbage is collected, with the heap that the process holds on to.
func (p *Process) AtRest(ctx context.Context) (u Usage, err error) {
	var profile string
	for range 2 { // A sync.Pool lets go only at the second collection.
		profile, err = p.get(ctx, "/debug/pprof/heap?gc=1&debug=1")
		if err != nil {
			return u, err
		}
	}
	// The metrics would count the garbage of writing the profile, which grows with every new sample.
	u, err = p.Usage(ctx)
	if err == nil {
		u.Heap, err = figureAfter(profile, "# HeapAlloc = ")
	}
	return u, err
}

func figureAfter(text, lineStart string) (float64, error) {
	_, rest, _ := strings.Cut(text, "\n"+lineStart)
	value, _, _ := strings.Cut(rest, "\n")
	return strconv.ParseFloat(value, 64)
}

// During returns the CPU time and allocations that a process spent while run ran, and its peak resident memory.
func (p *Process) During(ctx context.Context, run func()) (Usage, error) {
	before, err := p.Usage(ctx)
	if err != nil {
		return Usage{}, err
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		run()
	}()
	var spent Usage
	for running := true; running; {
		select {
		case <-ended:
			running = false
		case <-time.After(sampleEvery):
		}
		now, err := p.Usage(ctx)
		if err != nil {
			<-ended
			return Usage{}, err
		}
		spent.CPUSeconds, spent.Allocated = now.CPUSeconds-before.CPUSeconds, now.Allocated-before.Allocated
		spent.Resident = max(spent.Resident, now.Resident)
	}
	return spent, nil
}

func (p *Process) get(ctx context.Context, path string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+p.Admin+path, nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Accept-Encoding", "identity") // Compressing would cost the process memory of its own.
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s: %s", path, response.Status)
	}
	body, err := io.ReadAll(response.Body)
	return string(body), err
}
