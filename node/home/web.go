package home

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"

	"github.com/credence/credence/protocol"
)

// Web is the seller's web port. It is off unless Listen is set.
type Web struct {
	Listen    string `toml:"listen"`
	TLSCert   string `toml:"tls_cert"`
	TLSKey    string `toml:"tls_key"`
	ProxyURL  *URL   `toml:"proxy_url"`
	SolePayee bool   `toml:"sole_payee"`
}

// Dashboard is the addresses of the operator's own, and of one for anyone. An empty one is off.
type Dashboard struct {
	Listen string `toml:"listen"`
	Public string `toml:"public"`
}

func (d Dashboard) validate() error {
	if host, _, _ := net.SplitHostPort(d.Listen); d.Listen != "" && !IsLoopback(host) {
		return errors.New(`the dashboard can spend, so listen under [dashboard] must be a loopback address and a port, like "127.0.0.1:8480"; to show others a page, set public`)
	}
	if _, _, err := net.SplitHostPort(d.Public); d.Public != "" && err != nil {
		return fmt.Errorf("public under [dashboard]: %.80q is not an address and a port; write it like \"0.0.0.0:8481\"", d.Public)
	}
	return nil
}

// WebSource is an x402 URL to buy from.
type WebSource struct {
	Name    string            `toml:"name"`
	URL     *URL              `toml:"url"`
	Price   Amount            `toml:"price"`
	Domains []protocol.Domain `toml:"domains"`
}

// Endpoint is the URL of a service.
type Endpoint struct{ value url.URL }

// Get is the URL itself.
func (e *Endpoint) Get() *url.URL { return new(e.value) }

func (e *Endpoint) String() string { return e.value.String() }

// UnmarshalText does not repeat the text in its error, as a URL may hold a secret.
func (e *Endpoint) UnmarshalText(text []byte) error {
	parsed, err := url.Parse(strings.TrimSpace(string(text)))
	switch {
	case err != nil || parsed.Hostname() == "" || (parsed.Scheme != "https" && parsed.Scheme != "http"):
		return errors.New(`that is not a URL; write it like "https://example.org/path"`)
	case parsed.User != nil:
		return errors.New("a URL here takes no user name or password")
	}
	parsed.Host = strings.ToLower(parsed.Host)
	e.value = *parsed
	return nil
}

// IsLocal reports whether it is on this machine.
func (e *Endpoint) IsLocal() bool { return IsLoopback(e.value.Hostname()) }

// isPrivate reports whether nobody on the way can read what is sent to it.
func (e *Endpoint) isPrivate() bool { return e.value.Scheme == "https" || e.IsLocal() }

// URL is an endpoint that a payment can safely be sent to.
type URL struct{ Endpoint }

// UnmarshalText refuses any other.
func (u *URL) UnmarshalText(text []byte) error {
	err := u.Endpoint.UnmarshalText(text)
	if err == nil && !u.isPrivate() {
		err = errors.New("anyone on the way could take a payment sent over http://; use https://, or a loopback address")
	}
	return err
}

// IsLoopback reports whether a host name or an IP address can only mean this machine.
func IsLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || (err == nil && ip.IsLoopback())
}

// AskedAsLoopback reports that of a request's Host. A web page can point its own name at loopback, and would then read the reply.
func AskedAsLoopback(host string) bool { return IsLoopback((&url.URL{Host: host}).Hostname()) }

func (c Config) validateWeb() error {
	w := c.Web
	host, _, err := net.SplitHostPort(w.Listen)
	switch {
	case w == Web{}:
		return nil
	case w.Listen == "":
		return errors.New(`[web] has settings, but no listen to open a port; add one like listen = "127.0.0.1:8402", or remove them`)
	case err != nil:
		return fmt.Errorf("listen under [web]: %q is not an address and a port; write it like \"127.0.0.1:8402\"", w.Listen)
	case c.Role == protocol.PlainBuyer:
		return errors.New("a plain buyer has nothing to sell on a web port; set a role, or remove listen under [web]")
	case (w.TLSCert == "") != (w.TLSKey == ""):
		return errors.New("under [web], tls_cert and tls_key go together; set both")
	case w.TLSCert == "" && w.ProxyURL == nil && !IsLoopback(host):
		return errors.New("a web port beyond loopback needs TLS; under [web] set tls_cert and tls_key, or proxy_url if a proxy in front of it does that")
	case c.PayTo != nil && !w.SolePayee:
		return errors.New("a web client's payment names only pay_to, so two nodes that share it would both honour one payment; " +
			"give this node a pay_to that nothing else sells to, and set sole_payee = true under [web]")
	}
	return nil
}

func (c Config) validateWebSources() error {
	seen := map[string]bool{}
	for _, s := range c.BuyFrom {
		if s.URL == nil || s.Price.Money == 0 || s.Name == "" {
			return errors.New("each [[buy_from]] needs a name, a url, and a price above 0")
		}
		errs := []error{protocol.CheckName(s.Name)}
		for _, domain := range s.Domains {
			errs = append(errs, domain.Validate())
		}
		if err := errors.Join(errs...); err != nil {
			return fmt.Errorf("[[buy_from]] %.40q: %w", s.Name, err)
		}
		for _, key := range []string{"name " + strings.ToLower(s.Name), "url " + s.URL.value.Host + s.URL.value.Path} {
			if seen[key] {
				return fmt.Errorf("two [[buy_from]] have the %s, and a query does not tell two apart; remove one", key)
			}
			seen[key] = true
		}
	}
	return nil
}
