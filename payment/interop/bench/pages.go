package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/credence/credence/protocol"
	"github.com/credence/credence/store"
)

// timing is in milliseconds.
type timing struct {
	Median  float64 `json:"median"`
	Slowest float64 `json:"slowest"`
}

// timePages makes the calls of each page that reads the ledger, side by side as a browser does.
func timePages(ctx context.Context, link string) (map[string]timing, error) {
	const loads = 20
	const byDay, wallet = `totals {"by":"day","days":30}`, "wallet {}"
	earlier := store.Number(protocol.Time(time.Now().Add(-15 * time.Second).Unix()))
	timings := map[string]timing{}
	for page, calls := range map[string][]string{
		"frame":        {"status {}"},
		"ledger":       {wallet, byDay, "feed {}"},
		"ledger_older": {wallet, byDay, fmt.Sprintf(`feed {"before":"%#x"}`, earlier)},
		"trust":        {"trust {}", byDay, `feed {"side":"bought","limit":200}`},
		"agent":        {`history {"limit":40}`, "market {}", byDay, `feed {"side":"sold","limit":200}`},
		"verdicts":     {"questions {}", `feed {"service":"verdict","limit":20}`},
		"swarm":        {"market {}", `totals {"by":"peer","days":30}`},
	} {
		var took []float64
		for range loads {
			var loading errgroup.Group
			start := time.Now()
			for _, call := range calls {
				loading.Go(func() error { return callDashboard(ctx, link, call) })
			}
			if err := loading.Wait(); err != nil {
				return nil, err
			}
			took = append(took, float64(time.Since(start))/float64(time.Millisecond))
		}
		timings[page] = timing{rounded(median(took), 1), rounded(slices.Max(took), 1)}
	}
	return timings, nil
}

// callDashboard takes an operation's name, a space and its input.
func callDashboard(ctx context.Context, link, call string) error {
	root, token, _ := strings.Cut(link, "#token=")
	op, input, _ := strings.Cut(call, " ")
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, root+"api/"+op, strings.NewReader(input))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", op, body)
	}
	return err
}
