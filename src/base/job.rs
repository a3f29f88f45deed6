//! Long work that is written as one `async` block and run in time slices, each with a [`Budget`].

use super::budget::Budget;
use super::error::{Result, fail};
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The return type of trait methods that cannot be `async`, because the trait is used with `dyn`.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// Long work that runs a slice at a time, with [`Job::advance`].
pub struct Job<T> {
    work: Option<BoxFuture<'static, T>>,
    state: Rc<JobState>,
}

/// The state that a [`Job`] shares with the [`JobContext`] of its work.
struct JobState {
    budget: RefCell<Budget>,
    progress: Cell<f64>,
}

/// The handle through which a job's work spends its budget and reports its progress.
pub struct JobContext {
    state: Rc<JobState>,
    /// The part of the whole job's progress that this stage covers.
    progress_range: Range<f64>,
}

impl<T> Job<T> {
    pub fn new<Steps: Future<Output = Result<T>> + 'static>(
        work: impl FnOnce(JobContext) -> Steps,
    ) -> Self {
        let context = JobContext::unlimited();
        Self { state: context.state.clone(), work: Some(Box::pin(work(context))) }
    }

    /// Works until the budget is spent, and returns the result if the job has finished.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Option<T>> {
        let Some(work) = &mut self.work else { fail!("that work is over") };
        std::mem::swap(budget, &mut self.state.budget.borrow_mut());
        let polled = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        std::mem::swap(budget, &mut self.state.budget.borrow_mut());
        let Poll::Ready(result) = polled else { return Ok(None) };
        self.work = None;
        result.map(Some)
    }

    /// Runs the job to its end, however long that takes.
    pub fn finish(mut self) -> Result<T> {
        loop {
            if let Some(result) = self.advance(&mut Budget::unlimited())? {
                return Ok(result);
            }
        }
    }

    /// How much of the job is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.state.progress.get()
    }
}

/// Runs async work to its end. Unlike a [`Job`], the work may borrow.
pub fn block_on<T>(work: impl AsyncFnOnce(&JobContext) -> T) -> T {
    let context = JobContext::unlimited();
    match pin!(work(&context)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("work waits for nothing but its budget"),
    }
}

impl JobContext {
    fn unlimited() -> Self {
        let state = JobState { budget: Budget::unlimited().into(), progress: 0.0.into() };
        Self { state: state.into(), progress_range: 0.0..1.0 }
    }

    /// Counts work that was done, and waits for the next slice if this one is used up.
    pub fn spend(&self, units: u64) -> impl Future<Output = ()> {
        let budget = &self.state.budget;
        budget.borrow_mut().spend(units);
        poll_fn(|_| if budget.borrow().is_spent() { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Calls `work` repeatedly, across as many slices as it needs, until it returns `true`.
    pub fn until_done(
        &self,
        mut work: impl FnMut(&mut Budget) -> Result<bool>,
    ) -> impl Future<Output = Result<()>> {
        poll_fn(move |_| {
            let budget = &mut *self.state.budget.borrow_mut();
            while !budget.is_spent() {
                if work(budget)? {
                    return Poll::Ready(Ok(()));
                }
            }
            Poll::Pending
        })
    }

    /// Reports how much of this stage is done, from 0 to 1.
    pub fn report(&self, share: f64) {
        self.state.progress.set(self.progress_at(share));
    }

    /// A context for one stage of the work, whose progress from 0 to 1 maps onto `shares`.
    pub fn stage(&self, shares: Range<f64>) -> Self {
        let progress_range = self.progress_at(shares.start)..self.progress_at(shares.end);
        Self { state: self.state.clone(), progress_range }
    }

    fn progress_at(&self, share: f64) -> f64 {
        self.progress_range.start + share * (self.progress_range.end - self.progress_range.start)
    }
}
