// The classes that a lesson can be given to: the host's that this browser may lead, and the lists that were pasted here.
import { nameKey } from "../../../../game/core/text.ts";
import { parseGroupedNames } from "../../../../game/players/class_list.ts";
import type { PlayerList } from "../../../../game/players/player.ts";
import { numberedName } from "../../../../game/room/members.ts";
import { asListed, type Listed } from "../../../../game/whiteboard/groups.ts";
import { IS_COPY } from "../../../core/built_in.ts";
import { t } from "../../../core/language.ts";
import { askAsPlayer } from "../../../core/net/api.ts";
import { classLists } from "../stored.ts";

/** `text` is the list as it was pasted, unless the host has the class and so the say on who is in it. */
export type SchoolClass = { name: string; pupils: Listed[]; text?: string };

/** A pasted list with this share of its names in a known class is offered that class's name. */
const SAME_CLASS = 0.8;

export function pupilsIn(text: string): Listed[] {
  const { names, groups } = parseGroupedNames(text);
  return names.map((name, index) => ({ name, group: groups[index] }));
}

export async function loadHostsClasses(): Promise<SchoolClass[]> {
  const list = IS_COPY ? null : await askAsPlayer<PlayerList>("GET", "players");
  if (!list || "refused" in list) return [];
  return list.groups.map((name) => {
    // A class from before names had to differ may hold one twice, and its room numbers the second.
    const taken = new Set<string>();
    const pupils = list.players.filter(({ group }) => group === name).map((player) => {
      const name = numberedName(player.name, taken);
      taken.add(nameKey(name));
      return { name, group: null };
    });
    return { name, pupils };
  });
}

/** A signal's value. A class of the host's takes its groups from the list of its name that was pasted here. */
export function knownClasses(hosts: SchoolClass[]): SchoolClass[] {
  const pasted = classLists.value.map((list) => ({ ...list, pupils: pupilsIn(list.text) }));
  const grouped = hosts.map(({ name, pupils }) => ({
    name,
    pupils: asListed(pupils, named(pasted, name)?.pupils ?? []),
  }));
  return [...grouped, ...pasted.filter(({ name }) => !named(hosts, name))];
}

export function named(classes: SchoolClass[], name: string | null): SchoolClass | undefined {
  return classes.find((each) => nameKey(each.name) === nameKey(name ?? ""));
}

/** What the name field holds until the teacher types in it. Another class never gets a name that is in use. */
export function suggestClassName(pupils: Listed[], known: SchoolClass[]): string {
  const keys = new Set(pupils.map(({ name }) => nameKey(name)));
  const same = known.find((each) =>
    each.pupils.filter(({ name }) => keys.has(nameKey(name))).length >= SAME_CLASS * keys.size
  );
  return same?.name ?? numberedName(t.classUsualGroup, new Set(known.map(({ name }) => nameKey(name))));
}

/** `typed` is what it was called before the host named it. */
export function keepClassList(name: string, text: string, typed = name): void {
  forgetClassList(typed);
  forgetClassList(name);
  classLists.update((all) => [{ name, text }, ...all]);
}

export function forgetClassList(name: string): void {
  classLists.update((all) => all.filter((list) => nameKey(list.name) !== nameKey(name)));
}
