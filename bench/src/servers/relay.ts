import { createServer } from "node:http";
import { Server } from "socket.io";
import { announce, type ToyMove } from "./toy";

const http = createServer();
const sockets = new Server(http, { serveClient: false });

sockets.on("connection", (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.emit("view", { seq: 0 });
  socket.on("command", (move: ToyMove, acknowledge: (answer: object) => void) => {
    sockets.to(table).emit("update", move);
    acknowledge({ seq: move.seq });
  });
});

http.listen(0, "127.0.0.1", () => announce(http));
