// A dashboard's JSON, in the types that Grafana generates from its schema.
import type * as grafana from "@grafana/schema";
import type * as stat from "@grafana/schema/dist/esm/raw/composable/stat/panelcfg/x/StatPanelCfg_types.gen.d.ts";
import type * as table from "@grafana/schema/dist/esm/raw/composable/table/panelcfg/x/TablePanelCfg_types.gen.d.ts";
import type * as series from "@grafana/schema/dist/esm/raw/composable/timeseries/panelcfg/x/TimeSeriesPanelCfg_types.gen.d.ts";

// JSON spells the members of an enum as their strings.
type Json<T> = T extends string ? `${T}` : T extends object ? { [K in keyof T]: Json<T[K]> } : T;

// Grafana fills in the defaults of a panel's options.
type PanelOf<Type, Options, Custom> = Omit<grafana.Panel, "type" | "options" | "fieldConfig"> & {
  type: Type;
  options?: Partial<Options>;
  fieldConfig: Omit<grafana.FieldConfigSource, "defaults"> & {
    defaults: Omit<grafana.FieldConfig, "custom"> & { custom?: Partial<Custom> };
  };
};

type Panel =
  | PanelOf<"stat", stat.Options, never>
  | PanelOf<"table", table.Options, grafana.TableFieldOptions>
  | PanelOf<"timeseries", series.Options, series.FieldConfig>;

export type Dashboard = Json<Omit<grafana.Dashboard, "panels"> & { panels: Panel[] }>;
