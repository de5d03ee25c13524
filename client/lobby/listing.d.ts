// A table as the lobby's routes describe it. For the type checker only: never served.

type Listing = {
  key: string | null;
  watch_key: string;
  private?: boolean;
  min_bet: number | null;
  max_bet: number | null;
  name: string;
  preset: string;
  title: string;
  seated: number;
  away: number;
  seats: number;
  watchers: number;
  bots?: number;
  locked: boolean;
  paused: boolean;
};
