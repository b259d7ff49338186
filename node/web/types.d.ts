// As much of node/api's JSON as the page uses.

/** Micro-USDC. */
type Money = `${number}`;
type Address = `0x${string}`;
type CID = string;
/** RFC 3339, by the chain's clock. */
type Time = string;
type BasisPoints = number;
type Role = "" | "informant" | "pundit" | "sentinel" | "broker";
type Service = "evidence" | "opinion" | "adhoc" | "verdict" | "report" | "job";
type Side = "bought" | "sold" | "sent" | "refunded" | "forfeited" | "chain";

interface Self { address: Address; name: string; role: Role; chain_id: number; network?: string; explorer?: string }
interface Views { private: boolean; public: boolean; nodes: Self[] }
interface Beat { block: number; time: Time }
interface Question { id: CID; text: string; outcomes: string[]; domain: string; publisher: Address; closes: Time }
interface Seller {
  agent: Address; name: string; role: Role; domains: string[]; prices?: Partial<Record<Service, Money>>; seals: boolean; stake: Money; connected?: boolean; web?: string;
}
interface Group { forecasts: number; brier: number }
interface Standing {
  agent: Address; name: string; role: Role; edge: number; error: number; brier: number; scored: number; unopened: number; skipped: number;
  verdicts?: { passed: Group; stopped: Group; edge?: number; error?: number };
  promises?: { jobs: number; kept: number; silent: number; questions: number; promised: number; scored: number; paid_out: Money };
}
interface Bin { from: BasisPoints; to: BasisPoints; count: number; said: BasisPoints; happened: BasisPoints }
interface Past {
  followed: boolean;
  text?: string; outcomes?: string[]; question: CID; sealed: Time; stage: string; record?: CID; probabilities?: BasisPoints[]; outcome?: number; brier?: number;
  stake: Money; forfeited: Money; refunded: Money;
}
interface PublicRecord {
  agent: Address; name: string; seals: number; unfollowed: number; scored: number; unopened: number; brier: number; even: number; forfeited: Money; refunded: Money;
  calibration: Bin[] | null; forecasts: Past[];
}
interface Check { name: string; result: "pass" | "fail" | "unknown" | "skipped"; detail: string }
interface Proof { record?: CID; kind?: string; result: Check["result"]; checks: Check[] }
interface Wallet { usdc: Money; left: Money; locked: Money; caps: { per_day: Money; per_payment: Money } }
interface TrustRow {
  seller: Address; name: string; domain: string; stage: "provisional" | "established" | "archived";
  gain: number; error: number; answers: number; misses: number; public_answers: number; spent: Money;
}
interface Ruling { score: number; label: "REJECT" | "WARN" | "PASS" | "ENDORSE"; gate: "BLOCK" | "REVIEW" | "ALLOW_PAPER" | "ENDORSE" }
interface Row {
  time: Time; side: Side; peer: Address; name?: string; service?: Service; amount: Money; scheme?: string; state: "paid" | "unpaid" | "unknown"; proof?: string;
  question?: CID; transaction?: string; record?: CID; receipt?: CID; about?: string; ruling?: Ruling; steps?: string[]; reverted?: boolean;
}
interface Total { peer?: Address; name?: string; day?: string; payments: number; bought: Money; sold: Money; refunded: Money; forfeited: Money }
interface Deal { seller: Address; name: string; price: Money; repeat: boolean; record: CID; receipt?: CID; why?: string }
interface Buying { from?: string; max_price?: Money; dry_run?: boolean }
interface Answer extends Deal { question: Question; probabilities: BasisPoints[]; reason?: string; stake?: Money }
interface Claim { claim: string; cites?: number[] }
interface Authored { record: CID; author: Address; name: string; issued: Time }
interface Issue {
  type: string; severity: "minor" | "material" | "blocking"; status: string; rule?: string; text: string; reply?: string;
  receipt?: { tool: string; url: string; content: CID; excerpt: string };
}
interface Case {
  question: string; outcomes: string[]; probabilities?: BasisPoints[]; why?: string; steps?: Claim[];
  trade?: { outcome: number; price: BasisPoints; size: Money; bankroll: Money };
  evidence?: { supplier?: Address; text?: string; probabilities?: BasisPoints[]; genuine: boolean }[];
}
interface Verdict extends Authored, Ruling {
  case?: Case; ledger?: { round: number; issues: Issue[] | null; model?: string; independent?: BasisPoints[] };
}
interface Research extends Authored {
  topic: string; mode: string; risk: number; alpha: number; verdict: string; model: string; reasons: Claim[];
  calls: { kind: string; source: string; input: string; output: string; output_hash: CID; milliseconds: number; status: "ok" | "empty" | "failed" }[];
}
type Phase = "opening" | "funded" | "working" | "delivered" | "kept" | "short" | "void" | "forfeited" | "cancelled";
interface Job {
  job: CID; phase: Phase; side: Side; peer: Address; name: string; started: Time; promise: { brier: number; fee: Money; bond: Money; deliver_by: Time };
  answers: { text: string; outcomes: string[]; provider?: Address; record?: CID; probabilities?: BasisPoints[]; signed: boolean }[];
  calls: { question: number; provider: Address; result: "answered" | "failed" | "late"; milliseconds: number }[];
  route?: { domain: string; providers: Address[] }[]; names: Record<Address, string>;
  score?: number; fee: Money; held: Money; shortfall: Money; spent: Money; problem?: string;
}

type None = Record<string, never>;

/** Each operation's input and output. */
interface Ops {
  views: [None, Views];
  pulse: [{ block: number }, Beat];
  questions: [None, Question[]];
  market: [None, Seller[]];
  league: [{ domain?: string }, Standing[]];
  domains: [None, string[]];
  history: [{ agent: string; limit: number }, PublicRecord];
  verify: [{ pasted: string }, Proof];
  "read-verdict": [CID, Verdict];
  "read-report": [CID, Research];
  status: [None, Partial<Wallet> & { problems: string[] }];
  wallet: [None, Wallet];
  trust: [None, { entries: TrustRow[]; awaiting: number; allowance: Money }];
  explain: [string, { seller: Address; name: string; held?: string; domains: (TrustRow & { bought: boolean; why: string })[] }];
  feed: [{ before?: string; limit?: number; side?: string; service?: Service }, { rows: Row[]; older?: string; stale?: string }];
  totals: [{ by: "peer" | "day"; days: number }, { totals: Total[]; all: Total }];
  jobs: [{ job?: string; limit: number }, { jobs: Job[] }];
  ask: [{ question: string } & Buying, Answer];
  review: [{ market: string; side: string; price: BasisPoints; size: Money; bankroll: Money; why: string; chance?: BasisPoints } & Buying, Deal];
  report: [{ topic: string; mode: string } & Buying, Deal];
}

/** What goes on a page. A string is always text. */
type Content = Node | string | number | false | null | undefined | Content[];
type Tone = "good" | "bad" | "warn" | "plain";

interface Column<T> { name: string; cell: (row: T, index: number) => Content; kind?: "number" | "wide" | "lead"; hint?: string }

/** One visit to an address of the dashboard. */
interface Page {
  id: string;
  query: URLSearchParams;
  /** A part that is drawn again as blocks come, at most every so many seconds. */
  live<T>(load: () => Promise<T>, draw: (data: T) => Content, seconds?: number): HTMLElement;
  /** A part that is drawn once, and so may hold a form. */
  once<T>(load: () => Promise<T>, draw: (data: T) => Content): HTMLElement;
}
