package home

var configTemplate = newTemplate(`# A Credence node. Amounts are in USDC. Restart the node after a change.

# "informant", "pundit", "sentinel" or "broker"; "" is a plain buyer.
role = {{quote .Role}}

# What other agents see in the market.
{{if .Name}}name = {{quote .Name}}{{else}}# name = "my-agent"{{end}}

# Where peers can dial this node. Port 0 picks a free one.
listen = {{list .Listen}}
# Where they find it, if that is not an address of this machine, as behind a forwarded port.
# announce = ["/dns4/example.org/tcp/4737"]
# Dial the private addresses that strangers advertise. Only for a swarm on your own network.
# dial_private = true
# A seller with a public address enters it in the chain's list of peers, for good, unless this is set.
# unlisted = true

# Serve /metrics for Prometheus, and /health, on this machine.
# monitor = "127.0.0.1:9464"

# Where earnings go, if not to this node's own address.
# pay_to = "0x..."

# Publishers whose questions count, besides those in network.toml.
follow = {{list .Follow}}

# What one answer sells for: by default 0.002 for evidence, 0.01 for a verdict, and 0.008 for an
# opinion. A pundit's record scales it, from a quarter to two and a half times.
{{with .Price}}price = {{.Decimal}}{{else}}# price = 0.008{{end}}

# An informant that seals its answers earns a public record. A pundit always does.
# seal = true

# What to put behind each seal. A forecast worse than an even guess loses some of it.
{{if .Stake.Money}}stake = {{.Stake.Decimal}}{{else}}# stake = 0.05{{end}}

# What one unit of Brier score is worth to you. Higher buys dearer evidence.
worth = {{.Worth.Decimal}}

# For how many days it keeps answers, forecasts and questions that it has done with; 0 is for ever. Payments and receipts always stay.
keep_days = {{.KeepDays}}

# Tell the ERC-8004 reputation registry how the sealed answers that it bought came out.
{{if .Feedback}}feedback = true{{else}}# feedback = true{{end}}

# A server that pays the gas of this node's sales, so that it needs none for them.
# facilitator = "https://..."

# The node signs no payment past these, whatever a command or a peer asks.
# per_day is its whole budget, with gas, stakes and locked funds, and a pundit paces itself to it.
[caps]
per_payment = {{.Caps.PerPayment.Decimal}}
per_day = {{.Caps.PerDay.Decimal}}
# The most that it keeps in payment channels to sellers; 0 opens none.
locked = {{.Caps.Locked.Decimal}}
# The most that it sells through channels before it claims on chain; 0 takes none.
unclaimed = {{.Caps.Unclaimed.Decimal}}

# The dashboard, whose link "credence dashboard" prints. listen is on this machine, and "" turns it off.
# public is a second port, for anyone, which shows only what is public anyway.
# [dashboard]
# listen = "127.0.0.1:8480"
# public = "0.0.0.0:8481"

# A web port, where any x402 client can buy. Beyond loopback it needs tls_cert
# and tls_key, or the proxy_url of a proxy that does TLS for it.
# [web]
# listen = "127.0.0.1:8402"

# An IPFS pinning service, to keep its published records. The token goes in key_file or $CREDENCE_PINNING_KEY.
# [pinning]
# url = "https://..."
# key_file = "pinning.key"

# An x402 URL to buy probabilities from, and the most to pay it. Repeat for more.
# [[buy_from]]
# name = "my-source"
# url = "https://..."
# price = 0.01
{{if eq .Role "pundit"}}
# Have a sentinel that it follows review each forecast, and enter that in the ERC-8004 registry.
{{if .Verdicts.Buy}}[verdicts]
buy = true
validate = {{.Verdicts.Validate}}{{else}}# [verdicts]
# buy = true
# validate = true{{end}}

# Trade on paper, where a verdict allows it.
{{if .Paper.Bankroll.Money}}[paper]
bankroll = {{.Paper.Bankroll.Decimal}}{{else}}# [paper]
# bankroll = 100{{end}}

# A language model to write its forecasts, and reports. Any key goes in key_file or $CREDENCE_LLM_KEY.
# [llm]
# url = "http://127.0.0.1:11434/v1"
# model = "llama3.2"
# tokens_per_day = 200000

# Or a model of your own, in place of pooling. It runs in this folder.
# [source]
# command = ["python3", "model.py"]
{{else if eq .Role "broker"}}
[broker]
# The share of its promises that it means to keep. Higher makes them looser.
confidence = {{.Broker.Confidence}}
# What it adds to the price of the answers, for trials and profit.
margin = {{.Broker.Margin}}
{{else if eq .Role "informant"}}{{with .Source.Name}}
# Which of the devnet's sources it sells.
[source]
name = {{quote .}}
{{else}}
# What it sells: your own model, which runs in this folder, or else model = "elo",
# "form", "orderbook" or "volatility". With none, on a devnet, the season's first source.
# [source]
# command = ["python3", "model.py"]
{{end}}{{else if eq .Role "sentinel"}}
# Publish real questions, from "football", "polymarket" or "pyth". Repeat for more.
# [[publish]]
# feed = "football"
# leagues = ["epl", "laliga"]

# A language model to attack the reasoning that it reviews. Any key goes in key_file or $CREDENCE_LLM_KEY.
# [llm]
# url = "http://127.0.0.1:11434/v1"
# model = "llama3.2"
{{end}}{{range .Publish}}
# Publish every step-th event of the season as a question, after skipping some.
[[publish]]
every = {{quote .Every}}
open_for = {{quote .OpenFor}}
skip = {{.Skip}}
step = {{.Step}}
# Who decides them, by majority; with none, this sentinel alone.
sentinels = {{list .Sentinels}}
{{end}}`)
