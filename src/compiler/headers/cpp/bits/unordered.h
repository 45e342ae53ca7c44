// What unordered_map and unordered_set share: linked nodes, with those of each bucket next to one another.
//
// A table that grows by itself has its elements in the same order as GCC's.
#pragma once

#include <bits/hash.h>
#include <bits/links.h>
#include <bits/operators.h>
#include <vector>

namespace std {

template <class Key, class Element, class Hash, class Same> class __unordered : public __ring<Element> {
public:
    using typename __ring<Element>::iterator;
    using typename __ring<Element>::value_type;
    using key_type = Key;

    __unordered() {}
    explicit __unordered(size_t buckets, const Hash &hash = Hash()) : hash_(hash) { reserve(buckets); }
    template <class Iterator, class = __if_iterator<Iterator>> __unordered(Iterator first, Iterator last) {
        insert(first, last);
    }
    __unordered(initializer_list<value_type> elements) { insert(elements.begin(), elements.end()); }
    // Each insertion goes to the front, so going backwards keeps the order.
    __unordered(const __unordered &other) : firsts_(other.firsts_.size()), hash_(other.hash_) {
        insert(other.rbegin(), other.rend());
    }
    __unordered(__unordered &&other) : firsts_(std::move(other.firsts_)), hash_(other.hash_) {
        this->take_nodes(this->end(), other);
    }
    __unordered &operator=(__unordered other) {
        clear(), firsts_.swap(other.firsts_), this->take_nodes(this->end(), other);
        return *this;
    }
    void swap(__unordered &other) { std::swap(*this, other); }

    size_t bucket_count() const { return firsts_.empty() ? 1 : firsts_.size(); }
    size_t count(const Key &key) const { return find(key) != this->end(); }
    iterator find(const Key &key) const {
        size_t bucket = bucket_of(key);
        if (this->empty() || !firsts_[bucket]) return this->end();
        for (iterator held{firsts_[bucket]}; is_in(held, bucket); ++held) {
            if (Same()(__key_of<Key>(*held), key)) return held;
        }
        return this->end();
    }

    pair<iterator, bool> insert(value_type element) {
        iterator found = find(__key_of<Key>(element));
        if (found != this->end()) return {found, false};
        reserve(this->size() + 1);
        iterator added = this->add_before(this->end(), std::move(element));
        added.at->detach(), file(added);
        return {added, true};
    }
    iterator insert(iterator, value_type element) { return insert(std::move(element)).first; }
    template <class Iterator> void insert(Iterator first, Iterator last) {
        for (; first != last; ++first) insert(*first);
    }
    template <class... Arguments> pair<iterator, bool> emplace(Arguments &&...arguments) {
        return insert(value_type(std::forward<Arguments>(arguments)...));
    }

    iterator erase(iterator position) {
        size_t bucket = bucket_of(__key_of<Key>(*position));
        iterator after{position.at->after};
        if (firsts_[bucket] == position.at) firsts_[bucket] = is_in(after, bucket) ? after.at : nullptr;
        return this->remove_at(position);
    }
    size_t erase(const Key &key) { return count(key) ? (erase(find(key)), 1) : 0; }
    void clear() { this->remove_all(), std::fill(firsts_.begin(), firsts_.end(), nullptr); }

    void reserve(size_t size) {
        if (size <= firsts_.size()) return;
        static const size_t growth[] = {13,     29,     59,     127,     257,     541,     1109,
                                        2357,   5087,   10273,  20753,   42043,   85229,   172933,
                                        351061, 712697, 1447153, 2938679, 5967347, 12117689, 24607243};
        const size_t *enough = growth;
        while (enough != std::end(growth) && *enough < size) ++enough;
        firsts_.assign(enough != std::end(growth) ? *enough : 2 * size + 1, nullptr);
        iterator next = this->begin();
        this->end_ = {&this->end_, &this->end_};
        while (next != this->end()) file(next++);
    }

    friend bool operator==(const __unordered &a, const __unordered &b) {
        for (const Element &element : a) {
            iterator found = b.find(__key_of<Key>(element));
            if (found == b.end() || !(*found == element)) return false;
        }
        return a.size() == b.size();
    }
    friend bool operator!=(const __unordered &a, const __unordered &b) { return !(a == b); }

private:
    // The first node of each bucket, or null.
    vector<__link *> firsts_;
    mutable Hash hash_;

    size_t bucket_of(const Key &key) const { return hash_(key) % bucket_count(); }
    bool is_in(iterator held, size_t bucket) const {
        return held != this->end() && bucket_of(__key_of<Key>(*held)) == bucket;
    }
    // Links a loose node at the front of its bucket. A new bucket goes at the front of all.
    void file(iterator loose) {
        __link *&first = firsts_[bucket_of(__key_of<Key>(*loose))];
        loose.at->attach_before(first ? first : this->end_.after);
        first = loose.at;
    }
};

}  // namespace std
