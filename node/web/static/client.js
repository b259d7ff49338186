// The way to the node, and what the page knows of it.

export const session = {
  /** @type {Views} */
  views: { private: false, public: false, nodes: [] },
  /** Whose eyes the page looks through. @type {Self} */
  self: { address: "0x", name: "", role: "", chain_id: 0 },
  /** @type {Beat} */
  beat: { block: -1, time: "" },
};

/** How many of the latest every total covers. */
export const days = 30;

/** Fires "beat" at each block, and "spent" after a purchase. */
export const news = new EventTarget();

/** The token in the address bar, if there is one. */
export const givenToken = () => new URLSearchParams(location.hash.slice(1)).get("token");

let token = localStorage.getItem("token"); // storage is by port, as cookies are not

/** Learns what may be seen, and keeps the link's token if it works. It reports a link that no longer does. */
export async function enter() {
  const given = givenToken(), kept = token;
  if (given) {
    history.replaceState(null, "", location.pathname);
    token = given;
    if ((await call("views", {})).private) localStorage.setItem("token", given);
    else token = kept;
  }
  session.views = await call("views", {});
  return Boolean(token || given) && !session.views.private && !session.views.public;
}

/**
 * @template {keyof Ops} K
 * @param {K} op @param {Ops[K][0]} input @param {Address} as
 * @returns {Promise<Ops[K][1]>}
 */
export async function call(op, input, as = session.self.address) {
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`api/${op}?as=${as}`, { method: "POST", headers, body: JSON.stringify(input) }).catch(() => {
    throw new Error("The node does not answer. If it has restarted, `credence dashboard` prints its new link.");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

/** An address in the dashboard, through the same eyes. @param {string} path @param {Record<string, string | undefined>} query */
export function to(path, query = {}) {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries({ as: session.self.address, ...query })) {
    if (value && !(name === "as" && value === session.views.nodes[0]?.address)) params.set(name, value);
  }
  return `#/${path}${params.size ? `?${params}` : ""}`;
}
