from upcard.store.redis.store import RedisStore

__all__ = ["RedisStore"]
