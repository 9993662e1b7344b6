#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace skillwright {

/// Keeps what has been worked out from its unchanging owner: the latest value of each type. Any thread may use it.
/// It is emptied when its owner is copied or moved, so the values may point into that.
class Memo
{
public:
    Memo() = default;
    Memo(const Memo &) {}
    Memo &operator=(const Memo &) = delete;
    ~Memo() = default;

    /// Calls `make` unless the value was made for this key. Another thread that wants it meanwhile waits.
    template <typename Key, typename Make>
    auto valueFor(const Key &key, const Make &make) const
    {
        using Value = std::invoke_result_t<Make>;
        auto &slot = slotOf<Slot<Key, Value>>();
        const std::scoped_lock lock(slot.mutex);
        if (!slot.value || slot.key != key) {
            slot.value = std::make_shared<const Value>(make());
            slot.key = key;
        }
        return slot.value;
    }

private:
    template <typename Key, typename Value>
    struct Slot
    {
        std::mutex mutex;
        Key key;
        std::shared_ptr<const Value> value;
    };

    template <typename Wanted>
    Wanted &slotOf() const
    {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<void> &slot = m_slots[typeid(Wanted)];
        if (!slot)
            slot = std::make_shared<Wanted>();
        return *static_cast<Wanted *>(slot.get());
    }

    mutable std::mutex m_mutex;
    mutable std::map<std::type_index, std::shared_ptr<void>> m_slots;
};

} // namespace skillwright
