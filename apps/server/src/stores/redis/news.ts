import { randomUUID } from "node:crypto";
import type { News, Peers } from "../peers";
import type { Primaries } from "./primaries";
import type { Primary } from "./primary";
import type { Router } from "./router";
import { keyOf } from "./scripts";

/** Each table has a sharded channel, so its news goes only to its own primary and to the nodes that serve it. */
export interface NewsChannels extends Pick<Peers, "subscribe"> {
  tell(table: string, news: News): void;
}

interface Subscription {
  channel: string;
  hear(news: News): void;
  onMessage(message: string): void;
  /** Where it is subscribed now. */
  primary?: Primary;
  /** Of the last primary that held the table. */
  history?: string;
}

const ignore = (): undefined => undefined;

export function openNewsChannels(primaries: Primaries, router: Router): NewsChannels {
  const node = randomUUID();
  const subscriptions = new Set<Subscription>();

  function unsubscribe({ primary, channel, onMessage }: Subscription): void {
    if (primary?.link.isOpen()) primary.listener.sUnsubscribe(channel, onMessage).catch(ignore);
  }

  function follow(subscription: Subscription): void {
    const { channel, hear, onMessage, history } = subscription;
    const primary = primaries.of(channel);
    if (!primary || primary === subscription.primary) return;
    unsubscribe(subscription);
    subscription.primary = primary;
    subscription.history = primary.history;
    if (history !== undefined && history !== primary.history) hear("replaced");
    primary.link.watch(primary.listener.sSubscribe(channel, onMessage)).then(
      () => {
        // Any news until now was missed.
        hear("moved");
        hear("presence");
      },
      () => {
        if (subscription.primary === primary) subscription.primary = undefined;
        primaries.refresh();
      },
    );
  }

  primaries.onChange(() => {
    for (const subscription of subscriptions) follow(subscription);
  });

  return {
    subscribe(table, hear) {
      function onMessage(message: string): void {
        const [sender, news] = message.split(" ");
        if (sender !== node) hear(news as News);
      }
      const subscription: Subscription = { channel: keyOf(table, "news"), hear, onMessage };
      subscriptions.add(subscription);
      follow(subscription);
      return () => {
        subscriptions.delete(subscription);
        unsubscribe(subscription);
      };
    },
    tell(table, news) {
      const channel = keyOf(table, "news");
      // The next heartbeat makes up for news that is lost.
      router.send(channel, ["SPUBLISH", channel, `${node} ${news}`]).catch(ignore);
    },
  };
}
