// A minimal four-player game with secret state, on boardgame.io with its default in-memory store.

const { PlayerView } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const game = {
  name: "secret",
  setup: ({ random }) => ({
    secret: { deck: random.Shuffle(Array.from({ length: 71 }, (_, card) => card % 5)) },
    players: { 0: { pile: [] }, 1: { pile: [] }, 2: { pile: [] }, 3: { pile: [] } },
    coops: [0, 0, 0, 0, 0],
  }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    pick: {
      client: false,
      move({ G, playerID }, coop) {
        G.players[playerID].pile.push(G.coops[coop]);
        G.coops[coop] = G.secret.deck.pop();
      },
    },
  },
  endIf: ({ G }) => G.secret.deck.length === 0,
};

const listening = Server({ games: [game], origins: [Origins.LOCALHOST] }).app.listen(0, "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${listening.address().port}/`),
);

// Any line asks it to collect its garbage. V8 hands pages back to the system a little after each collection.
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", async () => {
    for (let pass = 0; pass < 4; pass++) {
      global.gc();
      await new Promise((done) => setTimeout(done, 500));
    }
    console.log("collected");
  });
