import { timeText } from "@dweomer/events/clock";
import { type LucideIcon, Sunrise, Tent } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTable } from "../../client/context";
import { Button } from "../../ui/button";
import { livingParty } from "../members/members";
import { useNight, yetToPrepare } from "./morning";
import { ResumeDialog } from "./resume-dialog";

function Banner(props: { icon: LucideIcon; title: string; text: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={props.title}
      className="mx-3 mt-3 flex animate-rise flex-wrap items-center gap-x-3 gap-y-2 rounded-lg border border-edge bg-raised px-4 py-2.5 lg:mx-5 lg:mt-5"
    >
      <props.icon className="size-5 shrink-0 text-ink-2" />
      <div className="min-w-0 grow basis-56">
        <h2 className="font-medium font-serif text-lg">{props.title}</h2>
        <p className="wrap-anywhere text-ink-2 text-sm">{props.text}</p>
      </div>
      <div className="ml-auto flex flex-wrap gap-2">{props.children}</div>
    </section>
  );
}

function BrokenCamp({ began }: { began: number }): ReactNode {
  const { options } = useTable().view;
  const { pass, pending } = useNight();
  const [resuming, setResuming] = useState(false);
  const text = `It was made at ${timeText(began)}. After ${options.sleepBreakMinutes} minutes awake, the night starts over.`;
  return (
    <Banner icon={Tent} title="The camp is broken" text={text}>
      <Button busy={pending} onClick={() => pass({ type: "strike-camp" })}>
        Give up
      </Button>
      <Button variant="main" onClick={() => setResuming(true)}>
        Resume
      </Button>
      {resuming && <ResumeDialog began={began} onClose={() => setResuming(false)} />}
    </Banner>
  );
}

/** The next step of a night: to go on after an ambush, or to get ready in the morning. A fight comes first. */
export function CampBanner(): ReactNode {
  const { view } = useTable();
  const { prepare, pending } = useNight();
  const [declinedAt, setDeclinedAt] = useState<number>();
  const isMorning = declinedAt !== view.clock && livingParty(view).some(({ justRisen }) => justRisen);
  const names = yetToPrepare(view).map(({ name }) => name);
  if (view.combat) return null;
  if (view.camp) return <BrokenCamp began={view.camp.began} />;
  if (!isMorning || names.length === 0) return null;
  return (
    <Banner icon={Sunrise} title="Morning" text={`${new Intl.ListFormat("en-GB").format(names)} can get ready.`}>
      <Button variant="quiet" onClick={() => setDeclinedAt(view.clock)}>
        Not now
      </Button>
      <Button variant="main" busy={pending} onClick={prepare}>
        Prepare as yesterday
      </Button>
    </Banner>
  );
}
