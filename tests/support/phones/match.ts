import { whatNext, type Hands } from "../autoplay";

/** Everyone does what their own screen says, until the round is won on all of them. */
export async function playRound(everyone: Hands[], eachTime = async () => {}) {
  for (let winners = 0; winners < everyone.length; await eachTime()) {
    winners = 0;
    for (const hands of everyone) {
      const next = await hands.ask(whatNext);
      if (next === "won") winners += 1;
      // Another player's move can take a control away between the look and the tap.
      else if (next !== "wait" && "tap" in next && !next.isSliding) await hands.tap(next.tap).catch(() => undefined);
    }
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
}
