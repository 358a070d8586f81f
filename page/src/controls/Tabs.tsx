interface Props<Name> {
  names: readonly Name[];
  chosen: Name;
  choose: (name: Name) => void;
}

export const Tabs = <Name extends string>({ names, chosen, choose }: Props<Name>) => (
  <div class="tabs" role="tablist">
    {names.map((name) => (
      <button role="tab" aria-selected={name === chosen} onClick={() => choose(name)} data-repeats>
        {name}
      </button>
    ))}
  </div>
);
