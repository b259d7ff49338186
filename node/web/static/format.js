// Numbers and times, for people.

import { session } from "./client.js";

const exact = new Intl.NumberFormat("en", { maximumFractionDigits: 6 });
const rough = new Intl.NumberFormat("en", { maximumFractionDigits: 2, maximumSignificantDigits: 3, roundingPriority: "morePrecision" });

/** Every digit, as for a price. @param {Money | number} micro */
export const usdc = (micro) => `${exact.format(Number(micro) / 1e6)}\u00a0USDC`;
/** @param {Money | undefined} micro */
export const staked = (micro = "0") => (Number(micro) ? usdc(micro) : "none");
/** A few digits and no unit, as for a total. @param {Money | number} micro */
export const about = (micro) => rough.format(Number(micro) / 1e6);
/** @param {BasisPoints} points */
export const percent = (points) => `${Math.round(points / 10) / 10}%`;
/** @param {number} score */
export const brier = (score) => score.toFixed(3);
/** @param {number} score */
export const signed = (score) => `${score <= -0.0005 ? "−" : "+"}${brier(Math.abs(score))}`;
/** @param {number} n @param {string} noun */
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** The two ends of a hash, as a CID's start tells nothing. @param {string} hash */
export const brief = (hash) => `${hash.slice(0, hash.startsWith("0x") ? 6 : 10)}…${hash.slice(-4)}`;

/** By the chain's clock. @param {Time} time */
export const secondsTo = (time) => (Date.parse(time) - Date.parse(session.beat.time)) / 1000;

/** @param {Time} time */
export function relative(time) {
  const ahead = secondsTo(time), s = Math.abs(ahead);
  if (s < 2) return "now";
  const span = s < 100 ? `${s} s` : s < 6000 ? `${Math.round(s / 60)} min` : s < 172_800 ? `${Math.round(s / 3600)} h` : `${Math.round(s / 86_400)} days`;
  return ahead > 0 ? `in ${span}` : `${span} ago`;
}
