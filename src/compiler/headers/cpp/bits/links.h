// The linked nodes that list, map, set and their unordered forms are made of. A node never moves.
#pragma once

#include <bits/copying.h>

namespace std {

struct __link {
    __link *before, *after;

    void attach_before(__link *next) {
        before = next->before, after = next;
        before->after = next->before = this;
    }
    void detach() { (after->before = before)->after = after; }
};

template <class Element> struct __node : __link {
    Element element;
};

template <class Element> struct __link_iterator {
    __link *at;
    Element &operator*() const { return static_cast<__node<Element> *>(at)->element; }
    Element *operator->() const { return &**this; }
    __link_iterator &operator++() { return at = at->after, *this; }
    __link_iterator &operator--() { return at = at->before, *this; }
    __link_iterator operator++(int) { return {std::exchange(at, at->after)}; }
    __link_iterator operator--(int) { return {std::exchange(at, at->before)}; }
    bool operator==(const __link_iterator &other) const { return at == other.at; }
    bool operator!=(const __link_iterator &other) const { return at != other.at; }
};

// A ring of nodes, which starts and ends at `end_`.
template <class Element> class __ring {
public:
    using iterator = __link_iterator<Element>;
    using const_iterator = iterator;
    using reverse_iterator = std::reverse_iterator<iterator>;
    using const_reverse_iterator = reverse_iterator;
    using value_type = remove_const_t<Element>;
    using size_type = size_t;

    __ring() {}
    __ring(const __ring &) = delete;
    ~__ring() { remove_all(); }

    iterator begin() const { return {end_.after}; }
    iterator end() const { return {(__link *)&end_}; }
    iterator cbegin() const { return begin(); }
    iterator cend() const { return end(); }
    reverse_iterator rbegin() const { return reverse_iterator(end()); }
    reverse_iterator rend() const { return reverse_iterator(begin()); }
    size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

protected:
    __link end_ = {&end_, &end_};
    size_t size_ = 0;

    iterator add_before(iterator next, value_type &&element) {
        __link *added = new __node<Element>{{}, std::move(element)};
        added->attach_before(next.at);
        return ++size_, iterator{added};
    }
    iterator remove_at(iterator position) {
        __link *after = position.at->after;
        position.at->detach();
        delete static_cast<__node<Element> *>(position.at);
        return --size_, iterator{after};
    }
    void remove_all() { while (size_ > 0) remove_at(begin()); }
    // Moves all of another ring's nodes to before `next`.
    void take_nodes(iterator next, __ring &other) {
        for (; other.size_ > 0; --other.size_, ++size_) {
            __link *moved = other.end_.after;
            moved->detach(), moved->attach_before(next.at);
        }
    }
};

// The key of a set's or a map's element.
template <class Key, class Element> const Key &__key_of(const Element &element) {
    if constexpr (is_same_v<remove_const_t<Element>, Key>) return element;
    else return element.first;
}

// What a map has beyond a set of pairs.
template <class Key, class Value, class Base> struct __mapping : Base {
    using mapped_type = Value;
    using Base::Base;

    Value &operator[](const Key &key) { return try_emplace(key).first->second; }
    Value &at(const Key &key) const {
        if (!this->count(key)) __throw("out_of_range", "map::at");
        return this->find(key)->second;
    }
    template <class... Arguments>
    pair<typename Base::iterator, bool> try_emplace(const Key &key, Arguments &&...arguments) {
        auto found = this->find(key);
        if (found != this->end()) return {found, false};
        return this->emplace(key, Value(std::forward<Arguments>(arguments)...));
    }
    auto insert_or_assign(const Key &key, Value value) {
        auto place = try_emplace(key, std::move(value));
        if (!place.second) place.first->second = std::move(value);
        return place;
    }
};

}  // namespace std
