<!-- @component One choice from a list that is too long for a row of options. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    options: readonly (readonly [value: string, label: string])[];
    onpick: (value: string) => void;
  }

  const { label, value, options, onpick }: Props = $props();
  const id = $props.id();
</script>

<div class="labelled">
  <label class="caption" for={id}>{label}</label>
  <select {id} class="text-field" {value} onchange={({ currentTarget }) => onpick(currentTarget.value)}>
    {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
</div>

<style>
  select {
    font-size: 1rem;
  }
</style>
