// What map and set share: linked nodes, and a sorted index of them to search.
#pragma once

#include <bits/links.h>
#include <bits/sorting.h>
#include <vector>

namespace std {

// `Element` is the key itself, or a pair that starts with it.
template <class Key, class Element, class Less, bool is_unique = true> class __ordered : public __ring<Element> {
public:
    using typename __ring<Element>::iterator;
    using typename __ring<Element>::value_type;
    using key_type = Key;

    __ordered() {}
    explicit __ordered(const Less &is_less) : is_less_(is_less) {}
    template <class Iterator> __ordered(Iterator first, Iterator last) { insert(first, last); }
    __ordered(initializer_list<value_type> elements) { insert(elements.begin(), elements.end()); }
    __ordered(const __ordered &other) : is_less_(other.is_less_) { insert(other.begin(), other.end()); }
    __ordered(__ordered &&other) : index_(std::move(other.index_)), is_less_(other.is_less_) {
        this->take_nodes(this->end(), other);
    }
    __ordered &operator=(__ordered other) {
        clear(), index_.swap(other.index_), this->take_nodes(this->end(), other);
        return *this;
    }
    void swap(__ordered &other) { std::swap(*this, other); }
    __CL_ELEMENTWISE(__ordered)

    size_t count(const Key &key) const { return is_unique ? holds(rank(key), key) : rank_after(key) - rank(key); }
    iterator find(const Key &key) const {
        size_t position = rank(key);
        return holds(position, key) ? index_[position] : this->end();
    }
    iterator lower_bound(const Key &key) const { return at_rank(rank(key)); }
    iterator upper_bound(const Key &key) const { return at_rank(rank_after(key)); }
    pair<iterator, iterator> equal_range(const Key &key) const { return {lower_bound(key), upper_bound(key)}; }

    conditional_t<is_unique, pair<iterator, bool>, iterator> insert(value_type element) {
        const Key &key = __key_of<Key>(element);
        size_t position = is_unique ? rank(key) : rank_after(key);
        if constexpr (is_unique) if (holds(position, key)) return {index_[position], false};
        iterator added = this->add_before(at_rank(position), std::move(element));
        index_.insert(index_.begin() + position, added);
        if constexpr (is_unique) return {added, true};
        else return added;
    }
    iterator insert(iterator, value_type element) {
        if constexpr (is_unique) return insert(std::move(element)).first;
        else return insert(std::move(element));
    }
    template <class Iterator> void insert(Iterator first, Iterator last) {
        for (; first != last; ++first) insert(*first);
    }
    template <class... Arguments> auto emplace(Arguments &&...arguments) {
        return insert(value_type(std::forward<Arguments>(arguments)...));
    }

    iterator erase(iterator position) {
        iterator *listed = index_.begin() + rank(__key_of<Key>(*position));
        while (*listed != position) ++listed;
        index_.erase(listed);
        return this->remove_at(position);
    }
    iterator erase(iterator first, iterator last) {
        while (first != last) first = erase(first);
        return last;
    }
    size_t erase(const Key &key) {
        size_t before = this->size();
        erase(lower_bound(key), upper_bound(key));
        return before - this->size();
    }
    void clear() { this->remove_all(), index_.clear(); }

private:
    vector<iterator> index_;
    mutable Less is_less_;

    size_t rank(const Key &key) const {
        auto is_before = [&](iterator held, const Key &bound) { return is_less_(__key_of<Key>(*held), bound); };
        return std::lower_bound(index_.begin(), index_.end(), key, is_before) - index_.begin();
    }
    size_t rank_after(const Key &key) const {
        auto is_after = [&](const Key &bound, iterator held) { return is_less_(bound, __key_of<Key>(*held)); };
        return std::upper_bound(index_.begin(), index_.end(), key, is_after) - index_.begin();
    }
    bool holds(size_t rank, const Key &key) const {
        return rank < index_.size() && !is_less_(key, __key_of<Key>(*index_[rank]));
    }
    iterator at_rank(size_t rank) const { return rank < index_.size() ? index_[rank] : this->end(); }
};

}  // namespace std
