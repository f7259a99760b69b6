<script lang="ts" generics="T">
  import type { Field } from '@crosscade/client';

  interface Props {
    fields: readonly (Field<T> & { readonly id?: string; readonly about?: string })[];
    onpick: (result: T) => void;
  }

  const { fields, onpick }: Props = $props();
  const id = $props.id();

  /** An option keeps its radio, and the focus, when one before it goes. Two players may well have the same label. */
  function identity({ options }: Field<T>, index: number): string | number {
    const label = options[index]?.label ?? '';
    return options.findIndex((option) => option.label === label) === index ? label : index;
  }

  /** The number then shows among the options, so its box is emptied once it is left. */
  function take({ typed }: Field<T>, text: string): void {
    const read = typed?.read(text);
    if (read?.ok) onpick(read.value);
  }
</script>

<div class="fields">
  {#each fields as field, row (field.label)}
    <div
      class="labelled"
      role="radiogroup"
      aria-labelledby="{id}-{row}"
      aria-describedby={field.about && `${id}-${row}-about`}
    >
      <span class="caption" id="{id}-{row}">{field.label}</span>
      <div class={['options', { many: field.options.length > 4, titles: field.id === 'game' }]}>
        {#each field.options as { label, chosen, result }, index (identity(field, index))}
          <label class={{ chosen }}>
            <input type="radio" name="{id}-{field.label}" checked={chosen} onchange={() => onpick(result)} />
            {label}
          </label>
        {/each}
        {#if field.typed}
          <input
            class="other"
            type="number"
            inputmode="numeric"
            min="1"
            max={field.typed.most}
            placeholder="Other"
            aria-label={field.typed.label}
            oninput={({ currentTarget }) => take(field, currentTarget.value)}
            onblur={({ currentTarget }) => currentTarget.validity.valid && (currentTarget.value = '')}
          />
        {/if}
      </div>
      {#if field.about}<small class="dim" id="{id}-{row}-about">{field.about}</small>{/if}
    </div>
  {/each}
</div>

<style>
  .fields {
    display: grid;
    gap: clamp(0.5rem, 1.4dvh, 0.875rem);
  }

  small {
    grid-column: 2;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 2.5rem;
    padding: 0.125rem clamp(0.1875rem, 1vw, 0.375rem);
    border-radius: calc(var(--radius) - 3px);
    font-size: clamp(0.8125rem, 3vw, 0.9375rem);
    line-height: 1.1;
    text-align: center;
  }

  .many label {
    flex-basis: clamp(3.25rem, 14vw, 5.5rem);
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }

  .other {
    flex: 0 0 3.25rem;
    width: 3.25rem;
    min-height: 2.5rem;
    padding: 0;
    border: 1px dashed var(--dim);
    border-radius: calc(var(--radius) - 3px);
    background: none;
    text-align: center;
    appearance: textfield;
  }

  .other::placeholder {
    color: var(--dim);
    font-size: 0.8125rem;
  }

  .other::-webkit-inner-spin-button {
    appearance: none;
  }

  .other:invalid {
    border: 2px solid var(--bad);
  }

  label input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    /* Clear of a Start button that sticks to the foot of the screen. */
    scroll-margin-bottom: 5rem;
    appearance: none;
    cursor: pointer;
  }

  .titles label {
    flex-basis: auto;
    white-space: nowrap;
  }

  /* A phone has no room for the games' titles in one row. */
  @media (max-width: 30rem) {
    .titles {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }

  @media (forced-colors: active) {
    .chosen {
      border: 2px solid;
    }
  }
</style>
